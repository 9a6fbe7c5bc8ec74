title: ABNT
family: author-date
sheet: associacao-brasileira-de-normas-tecnicas
entries: by-sheet
latitude: [emphasis, all-authors, more-details, dash]
citations:
  et-al-from: 4
  all-names: anywhere
  joiners: {series: "; ", parenthetical: "; ", narrative: " e ", serial-comma: false}
  before-year: ", "
  sorts-works: true
  pages: {many: "p. "}
  secondary: {model: "(Ito, 1990 apud Park, 2020)", words: "apud$"}
order: {date-or-title: true}
list:
  headings: [Referências, Referências bibliográficas, References]
  authors: {form: first-inverted, separator: "; ", conjunction: "", most: 3, kept: 1}
  source: "Journal, v. 12, n. 3, p. 45–67, 2020."
  doi: {prefixes: ["DOI: https://doi.org/", "DOI: "], expected: false}
signs:
  named: '\b(?:abnt|nbr ?(?:6023|10520))'
  names: [inverted-capitals]
  quotes: [none]
