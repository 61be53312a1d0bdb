missing-notice = Les questions ont changé depuis votre réponse, et les organisateurs ont besoin d’un petit complément.
missing-option-gone = « { $option } » n’est plus proposé pour « { $question } ».
