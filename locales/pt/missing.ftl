missing-notice = As perguntas mudaram desde que você respondeu, e a organização precisa saber um pouco mais.
missing-option-gone = “{ $option }” não é mais uma opção de “{ $question }”.
