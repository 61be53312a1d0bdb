## Dates, as strftime patterns.

format-day = %A %-d %B %Y
format-month = %b
format-time = %H:%M
format-moment = %-d %B %Y, %H:%M
all-day = All day
in-zone = { $zone ->
    [UTC] { $time } UTC
   *[other] { $time }, { $zone } time
}

## The page of an event or form.

add-to-calendar = Add to calendar
related = Related pages
reply-now = Reply
your-reply = Your reply
change-reply = Change your reply
keep-reply = Leave it as it was
reply-by = Please reply by { $time }.
replies-open-at = Replies open on { $time }.
seats-left = { $left ->
    [one] 1 seat is left.
   *[other] { $left } seats are left.
}
full-with-waitlist = This event is full. Reply yes to join the waitlist.
remembered = You have replied on this device as
see-reply = See your reply
forget-me = Forget this device
preview-note = This is a preview with every page showing. It sends nothing.
preview-back = Back to the questions
not-found-title = Nothing here
failure-title = That did not work

## The form.

not-sent = Not sent yet
attending-question = Are you coming?
attending-yes = Yes
attending-maybe = Maybe
attending-no = No
your-name = Your name
your-email = Email
optional = (optional)
members-question = Who is coming?
guests-question = Bringing anyone?
guests-hint = { $max ->
    [one] You can bring one guest. Enter their name.
   *[other] You can bring up to { $max } guests. Enter their names.
}
guest-number = Guest { $number }
you = You
choose = Choose…
clear-choice = Clear my choice
other = Other
other-text = If other, what?
other-answer = Other: { $text }
consent-given = Yes
places-left = { $left ->
    [0] Full
   *[other] { $left } left
}
hint-choose-between = Choose from { $min } to { $max } options.
hint-number-between = From { $min } to { $max }.
hint-file = { $accept ->
    [images] A picture, up to 10 MiB.
    [documents] A PDF or office document, up to 10 MiB.
   *[any] A picture, PDF or office document, up to 10 MiB.
}
attached = Attached:
remove = Remove
address-line1 = Street and number
address-line2 = Second line, if any
address-city = Town or city
address-region = State or region, if any
address-postcode = Postcode
address-country = Country
only-if = Only if { $rules }.
rule = { $comparison ->
   *[is] “{ $question }” is “{ $value }”
    [is_not] “{ $question }” is not “{ $value }”
    [answered] you answered “{ $question }”
    [unanswered] you left “{ $question }” empty
    [greater] “{ $question }” is above { $value }
    [less] “{ $question }” is below { $value }
}
rule-and = and
rule-or = or
step-of = Step { $step } of { $steps }
page-number = Page { $number }
next = Next
back = Back
remember-me = Remember my reply on this device
send-reply = Send reply
save-reply = Save reply

## The private page.

outcome-going = You’re going
outcome-going-note = Your reply is in. See you there!
outcome-maybe = You might come
outcome-maybe-note = A maybe holds no seat. Come back here once you know.
outcome-declined = You’re not coming
outcome-declined-note = Thank you for letting the host know.
outcome-waitlisted = You’re on the waitlist
waitlist-position = You are number { $position } in line. When seats come free, you get them without asking, and this page says so.
outcome-received = Thank you
outcome-received-note = Your reply is in.
outcome-withdrawn = Your reply is withdrawn
outcome-withdrawn-note = It no longer counts, and holds no places.
remove-person = Remove { $name }
private-link = Your private link
private-link-note = Keep it to come back here. Whoever has it can see and change your reply.
copy = Copy
copied = Copied
cannot-come = Can’t come after all?
withdraw-note = { $people ->
    [one] This gives up your place, and someone who is waiting may get it at once.
   *[other] This gives up the places of all { $people } of you, and someone who is waiting may get them at once.
}
take-back = Take your reply back?
take-back-note = It will no longer count, and any places that you chose become free.
withdraw = Withdraw my reply
