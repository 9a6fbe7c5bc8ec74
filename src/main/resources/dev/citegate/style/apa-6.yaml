extends: apa
title: APA 6
sheet: apa-6th-edition
counterpart: ""
entries: by-both
citations:
  first-et-al-from: 6
list:
  authors: {most: 7, kept: 6}
  omits-place: false
  bare-address: false
  doi: {prefixes: ["https://doi.org/", "doi:", "doi: ", "http://dx.doi.org/"]}
signs:
  named: '\bapa(?: \D*| ?)(?:6|six)'
