extends: chicago-author-date
title: Chicago 17 notes
family: notes
sheet: citegate:chicago-notes
stock-sheet: chicago-notes-bibliography-17th-edition
citations:
  before-year: ""
  pages: {settled: false}
order: {date-or-title: true}
list:
  headings: [Bibliography, Selected Bibliography, Works Cited, Literature Cited]
  year: {open: "", close: ""}
  source: "Journal 12, no. 3 (2020): 45–67."
signs:
  named: '\b(?:chicago|turabian|cmos)(?!.*18)(?!(?:(?!note).)* author)'
