## The page that asks a guest for what their reply lacks.

missing-notice = The questions have changed since you replied, and the host needs a little more from you.
missing-option-gone = “{ $option }” is no longer a choice for “{ $question }”.
