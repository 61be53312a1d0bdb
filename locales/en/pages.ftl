## Dates. Days, months, times and zones arrive written out in the language.

all-day = All day
slot = { $day }, { $times }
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
not-gone-through = That did not go through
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
show-me = Show my first name to other guests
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
outcome-waitlisted-note = The event now has fewer seats in all than your party needs. Make it smaller to keep your turn.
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
outcome-pending = Your request is in
outcome-pending-note = The host decides who gets a place. This page will tell you.
outcome-refused = No place this time
outcome-refused-note = The host could not offer you a place.

## Invitations, access and help.

venue-hidden = The venue is shown once you have a place.
needs-approval = The host approves each request to come.
replying-as = Replying as { $email }
verify-note = To reply, confirm your email address. We send you a code.
send-code = Send me a code
code-title = Check your mail
code-note = We have sent a six-digit code to { $email }. It lasts ten minutes.
code-label = Code
confirm-address = Confirm my address
confirm-note = Press the button to reply as { $email } on this device.
card-title = Open your invitation
card-note = Enter the code from your card, or open the link that you were sent.
card-label = Invitation code
card-scan = Scan to reply, or go to
card-enter = and enter
lost-link = I lost my link
lost-note = Enter your email address. If it has an invitation or a reply, we mail the link to it.
lost-send = Mail my link
lost-done = If that address has an invitation or a reply, its link is on its way.
contact-host = Message the host
contact-note = Your message goes to the host by mail, with your address for their answer.
contact-message = Message
contact-send = Send message
contact-done = Your message is on its way to the host.
back-to-page = Back to the page
unsubscribe-note = Stop invitations, reminders and messages from us to { $email }? You still hear about replies that you make.
unsubscribed = You are unsubscribed
unsubscribed-note = { $email } gets no more invitations, reminders or messages from us.
undo = Undo
subscribed = Mail from us
send-code-again = Send a new code
gate-title = By invitation only
calendar-file = Apple, others
