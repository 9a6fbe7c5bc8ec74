title: MLA 9
family: author-page
sheet: citegate:mla
stock-sheet: modern-language-association
citations:
  all-names: in-prose
  pages: {before: " ", one: "", many: ""}
  secondary: {model: "(qtd. in Park 12)", words: 'qtd\. in$'}
list:
  headings: [Works Cited, Work Cited, Works Consulted]
  authors: {form: first-inverted, most: 2, kept: 1}
  part-title: {letter-case: title, setting: quoted}
  whole-title: {letter-case: title, setting: italic}
  container: {letter-case: title, setting: italic}
  source: "Journal, vol. 12, no. 3, 2020, pp. 45–67."
  pages: {label: always}
  editors: {one: editor, several: editors, in: ""}
  doi: {prefixes: ["https://doi.org/", "doi:"], expected: false}
  double-spaced: true
signs:
  named: '\bmla'
