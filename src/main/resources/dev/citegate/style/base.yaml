# What every profile starts from. The records that these keys fill, from Profile down, say what each means.
stock-sheet: ""
locale: ""
script: latin
counterpart: ""
entries: by-traits
latitude: []
citations:
  et-al-from: 3
  first-et-al-from: 0
  all-names: nowhere
  joiners: {series: ", ", parenthetical: " and ", narrative: " and ", et-al: " et al.", serial-comma: true}
  brackets: {open: "(", close: ")"}
  before-year: ""
  before-undated: ", "
  dates: {undated: n.d., in-press: in press, original: {open: "", close: /}}
  between-years: ", "
  between-works: "; "
  sorts-works: false
  pages: {before: ", ", one: "p. ", many: "pp. ", settled: true}
  numbers: {placing: any, ranges: false}
  secondary: {model: "", words: ""}
  abbreviates-groups: false
  absorbs-asides: false
  ampersand-in-tables: false
order: {undated-last: false, date-or-title: false, by-sheet: false}
list:
  headings: [References]
  label: {open: "", close: ""}
  authors: {form: whole, most: 99, kept: 99, separator: ", ", conjunction: and, comma-from: 2, ellipsis: false, stop: "."}
  year: {open: "", close: ""}
  part-title: {letter-case: any, setting: any}
  whole-title: {letter-case: any, setting: any}
  container: {letter-case: any, setting: any}
  quotes: {open: "“", close: "”", stop: "."}
  subtitle-capital: false
  italic-types: [book]
  italic-volume: false
  source: ""
  pages: {label: any, dash: false, in-full: false}
  edition: ed.
  details-in-parentheses: false
  editors: {one: ed., several: eds., in: In}
  omits-place: false
  bare-address: false
  original-year: false
  doi: {before: " ", prefixes: ["https://doi.org/"], period: true, period-optional: false, expected: true}
  double-spaced: false
signs:
  named: '(?!)'
  kin: ""
  names: [inverted]
  quotes: [double]
  entry: ""
  article: ""
