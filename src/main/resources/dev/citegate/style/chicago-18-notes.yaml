extends: chicago-notes
title: Chicago 18 notes
sheet: chicago-notes-bibliography
entries: by-both
citations:
  et-al-from: 3
list:
  authors: {most: 6, kept: 3}
signs:
  named: '\b(?:chicago|turabian|cmos)(?!.*(?:1[5-7]|\b9))(?!(?:(?!note).)* author)'
