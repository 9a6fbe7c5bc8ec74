title: APA 7
family: author-date
sheet: citegate:apa
stock-sheet: apa
counterpart: apa-zh
citations:
  joiners: {parenthetical: " & "}
  before-year: ", "
  sorts-works: true
  secondary: {model: "(Ito, 1990, as cited in Park, 2020)", words: "(?:^.|[,;] )as cited in$"}
  abbreviates-groups: true
  absorbs-asides: true
  ampersand-in-tables: true
list:
  headings: [References, Reference]
  authors: {form: inverted-initials, conjunction: "&", most: 20, kept: 19, ellipsis: true, stop: ""}
  year: {open: ". (", close: "). "}
  part-title: {letter-case: sentence, setting: plain}
  whole-title: {letter-case: sentence, setting: italic}
  container: {letter-case: title, setting: italic}
  subtitle-capital: true
  italic-types: [book, report, thesis, web-page, dataset, preprint]
  italic-volume: true
  source: "Journal, 12(3), 45–67."
  pages: {label: in-parentheses, dash: true, in-full: true}
  details-in-parentheses: true
  editors: {one: Ed., several: Eds.}
  omits-place: true
  bare-address: true
  doi: {period: false}
  double-spaced: true
signs:
  kin: apa
  named: '(?<!中文)\bapa(?!.*\bzh|(?: \D*| ?)(?:6|six))'
  quotes: [none, double]
