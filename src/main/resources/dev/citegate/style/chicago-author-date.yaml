title: Chicago 17 author-date
family: author-date
sheet: citegate:chicago-author-date
stock-sheet: chicago-author-date-17th-edition
citations:
  et-al-from: 4
  before-year: " "
  dates: {in-press: forthcoming, original: {open: "[", close: "] "}}
  pages: {one: "", many: ""}
  secondary: {model: "(quoted in Park 2020)", words: "ed in$"}
order: {undated-last: true}
list:
  headings: [References, Works Cited, Reference List, Literature Cited]
  authors: {form: first-inverted, most: 10, kept: 7}
  year: {open: ". ", close: ". "}
  part-title: {letter-case: title, setting: quoted}
  whole-title: {letter-case: title, setting: italic}
  container: {letter-case: title, setting: italic}
  source: "Journal 12 (3): 45–67."
  pages: {label: not-in-articles, dash: true}
signs:
  kin: chicago
  named: '\b(?:chicago|turabian|cmos)(?!.*18)(?!(?:(?! author).)* (?:foot)?note)'
