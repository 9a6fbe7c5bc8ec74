title: Vancouver
family: numeric
sheet: citegate:vancouver
stock-sheet: nlm-citation-sequence
citations:
  between-works: ","
  pages: {settled: false}
  numbers: {ranges: true}
list:
  label: {close: "."}
  authors: {form: bare-initials, conjunction: "", most: 6, kept: 6}
  part-title: {letter-case: sentence, setting: plain}
  whole-title: {setting: plain}
  container: {setting: plain}
  source: "Journal. 2020;12(3):45-67."
  editors: {one: editor, several: editors, in: "In:"}
  doi: {prefixes: ["doi:", "doi: "], period: false, period-optional: true}
signs:
  kin: vancouver
  names: [compact]
  named: '\bvancouver'
  quotes: [none]
  article: '\d{4}[^;:,()]{0,12}; ?\w' # "2020;12"
