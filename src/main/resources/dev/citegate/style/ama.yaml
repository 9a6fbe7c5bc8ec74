extends: vancouver
title: AMA 11
sheet: american-medical-association
entries: by-sheet
latitude: [more-details]
citations:
  numbers: {placing: raised}
list:
  authors: {kept: 3}
  whole-title: {letter-case: title, setting: italic}
  container: {setting: italic}
  doi: {prefixes: ["doi:"], period-optional: false}
signs:
  named: '\b(?:j?ama\b|ama1|american medical association)'
