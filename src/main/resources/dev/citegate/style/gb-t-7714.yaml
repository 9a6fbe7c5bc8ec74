title: GB/T 7714-2015
family: numeric
sheet: china-national-standard-gb-t-7714-2015-numeric
entries: by-sheet
latitude: [spaces, letter-case, more-details, language-of-work]
citations:
  brackets: {open: "[", close: "]"}
  between-works: ","
  pages: {settled: false}
  numbers: {placing: shared-brackets, ranges: true}
list:
  headings: [参考文献, 參考文獻, References]
  label: {open: "[", close: "]"}
  authors: {form: bare-initials, conjunction: "", most: 3, kept: 3}
  source: "Journal, 2020, 12(3): 45-67."
  doi: {prefixes: ["DOI:", "DOI: "], expected: false}
signs:
  named: '\bgb ?t?(?: ?7714|\b)|7714|国标|國標'
  names: [compact, compact-capitals, inverted, inverted-capitals, other]
  quotes: [none]
  entry: '[\[［](?:[A-DGJMNPRSZ]|EB|DB|DS|CP|CM)(?:/[A-Z]{2})?[\]］]' # the kind of work: [J], [EB/OL]
