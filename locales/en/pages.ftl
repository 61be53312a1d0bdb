other-answer = Other: { $text }
consent-given = Yes
format-day = %A %-d %B %Y
