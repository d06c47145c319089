title: Lecture notes
macros:
  '\dist': '\operatorname{dist}'
  '\abs': '\left|#1\right|'
