missing-notice = Las preguntas han cambiado desde que respondiste, y la organización necesita saber algo más.
missing-option-gone = «{ $option }» ya no es una opción de «{ $question }».
