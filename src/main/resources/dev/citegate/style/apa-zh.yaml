extends: apa
title: Chinese APA
sheet: citegate:apa-zh
script: han
counterpart: apa
citations:
  joiners: {series: 、, parenthetical: 、, narrative: 與, et-al: 等人, serial-comma: false}
  brackets: {open: （, close: ）}
  before-year: ，
  before-undated: ，
  dates: {undated: 無日期, in-press: 付梓中}
  between-years: ，
  between-works: ；
  pages: {before: ，, one: "頁 ", many: "頁 "}
  absorbs-asides: false
list:
  headings: [參考文獻, 参考文献, References]
  authors: {form: whole, separator: 、, conjunction: ""}
  year: {open: （, close: ）。}
  part-title: {letter-case: any, setting: any}
  whole-title: {letter-case: any, setting: any}
  container: {setting: any}
  subtitle-capital: false
  source: "Journal，12(3)，45-67。"
  pages: {label: not-in-articles, dash: false, in-full: false}
  edition: ""
  editors: {one: 主編, several: 主編, in: 載於}
  bare-address: false
  original-year: true
  doi: {before: ""}
  double-spaced: false
signs:
  named: '(?:\b|中文)apa(?!(?: \D*| ?)(?:6|six))'
