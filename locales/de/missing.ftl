missing-notice = Die Fragen haben sich seit deiner Antwort geändert, und die Gastgeber brauchen noch etwas von dir.
missing-option-gone = „{ $option }“ steht bei „{ $question }“ nicht mehr zur Wahl.
