## Mail to guests. A heading that is not here is the private page's.

greeting = Dear { $names },
list-and = { $others } and { $last }
# Before a name that starts with the sound of "i", which changes the word in Spanish.
list-and-before-i = { $others } and { $last }
list-separator = { ", " }
label-separator = { ": " }
fact-what = What
fact-when = When
fact-where = Where
open-invitation = Open your invitation
unsubscribe = Unsubscribe
google-calendar = Google Calendar
outlook-calendar = Outlook

mail-going = Your reply is in. Keep this mail: its link lets you change your reply.
mail-maybe = Your maybe is noted. It holds no seat, so change your reply once you know.
mail-declined = Thank you for letting us know. If your plans change, you can change your reply.
mail-waitlisted = The event is full just now. When seats come free you get them without asking, and we write to say so.
mail-pending = The host has your request. We write again once they have decided.
mail-refused = The host cannot offer you a place this time.
mail-received = Your reply is in. Keep this mail: its link lets you see and change your reply.
mail-withdrawn = Your reply no longer counts.
outcome-promoted = You have a seat
mail-promoted = Seats have come free, and they are yours. If you can no longer come, please withdraw, so that the next in line can.
outcome-approved = You’re in
mail-approved = The host has approved your request. See you there!

mail-invitation-heading = You’re invited
mail-invitation = The link below is yours alone, and needs no account.
mail-nudge-heading = We’d love your reply
mail-nudge = We have not heard from you yet. Replying takes a minute.
mail-reminder-heading = A reminder
mail-reminder = Here are the details once more.
mail-cannot-come = I can’t come
mail-changed-heading = The plans have changed
mail-changed = The event goes ahead, but not as you last heard. These are the details now.
mail-cancelled-heading = Cancelled
mail-cancelled = We are sorry: this event will not take place.

mail-code-subject = { $code } is your code
mail-code-heading = Confirm your address
mail-code = To reply to “{ $title }”, enter this code or press the button within ten minutes. If you did not ask for it, ignore this mail.
mail-lost-heading = Your link
mail-lost = Someone asked for the link that belongs to this address. If that was not you, ignore this mail.
mail-missing-heading = One more thing
mail-missing = The questions have changed since you replied. The rest of your reply stays as it is.
mail-missing-button = Answer now
