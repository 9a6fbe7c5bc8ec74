title: Harvard (Cite Them Right)
family: author-date
sheet: harvard-cite-them-right
locale: en-GB
entries: by-sheet
latitude: [all-authors, final-period]
citations:
  et-al-from: 4
  joiners: {serial-comma: false}
  before-year: ", "
  secondary: {model: "(Ito, 1990, cited in Park, 2020)", words: "(?:^.|[,;] )(?:cited|quoted) in$"}
list:
  headings: [References, Reference list, Bibliography]
  authors: {form: inverted-initials, comma-from: 99, most: 3, kept: 1, stop: ""}
  year: {open: " (", close: ") "}
  part-title: {letter-case: sentence, setting: quoted}
  whole-title: {letter-case: sentence, setting: italic}
  container: {letter-case: title, setting: italic}
  quotes: {open: ‘, close: ’, stop: ""}
  source: "Journal, 12(3), pp. 45–67."
  pages: {label: always, dash: true}
  edition: edn
  doi: {before: " Available at: "}
signs:
  named: '(?<!elsevier |emerald |ruskin )\bharvard(?!.*\b(?:law|review|journal|elsevier))|cite them right'
  quotes: [single]
