title: IEEE
family: numeric
sheet: citegate:ieee
stock-sheet: ieee
citations:
  brackets: {open: "[", close: "]"}
  between-works: ", "
  numbers: {placing: own-brackets}
list:
  label: {open: "[", close: "]"}
  authors: {form: initials-first, comma-from: 3, most: 6, kept: 1, stop: ","}
  part-title: {letter-case: sentence, setting: quoted}
  whole-title: {setting: italic}
  container: {setting: italic}
  quotes: {stop: ","}
  source: "Journal, vol. 12, no. 3, pp. 45–67, 2020."
  pages: {label: always, dash: true}
  editors: {one: Ed., several: Eds., in: in}
  doi: {before: ", ", prefixes: ["doi: "]}
signs:
  named: '\bieee'
  names: [initials-first]
  article: '(?i)\bvol' # where others have "12 (2020) 45" or "2020, 12, 45"
