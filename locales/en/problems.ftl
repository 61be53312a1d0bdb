## What is wrong with an answer. Each says what to do.

name-required = Enter your name.
attending-required = Say whether you are coming.
members-required = Tick who is coming.
too-many-guests = { $max ->
    [0] This invitation has no room for extra guests.
    [one] You can bring at most 1 guest.
   *[other] You can bring at most { $max } guests.
}
answer-required = Answer this question.
one-answer-only = Give only one answer.
too-long = Use at most { $max } characters. This has { $length }.
over-budget = Your answers are too long in all: they can take 64 KiB. Shorten this one.
choose-one = Choose one option.
choose-at-least = { $min ->
    [one] Choose at least one option.
   *[other] Choose at least { $min } options.
}
choose-at-most = { $max ->
    [one] Choose at most one option.
   *[other] Choose at most { $max } options.
}
option-unknown = What you chose is not among the options, which may have changed. Choose again.
option-full = { $left ->
    [0] “{ $option }” has no places left. Choose another option.
    [one] “{ $option }” has only 1 place left.
   *[other] “{ $option }” has only { $left } places left.
}
other-required = Say what “Other” is.
slots-overlap = “{ $one }” and “{ $other }” overlap. Choose times that do not.
consent-required = Tick this box to go on.
consent-unclear = Tick this box, or leave it empty.
not-an-email = Enter an email address such as name@example.org.
not-a-phone-number = Enter a phone number such as +44 7700 900123.
not-a-url = Enter a web address such as example.org/page.
not-a-number = Enter a number such as 12 or 2.5.
number-ambiguous = “{ $typed }” can be read in two ways. Enter { $whole } for the whole number, or { $decimal } for the decimal.
number-not-whole = Enter a whole number.
number-too-small = Enter { $min } or more.
number-too-large = Enter { $max } or less.
number-too-long = Enter a number with at most { $max } digits.
not-a-date = Enter a date such as 2031-05-06, with the year in four digits.
date-ambiguous = “{ $typed }” can be read in two ways. Enter { $one } or { $other }: year, month, day.
date-too-early = Enter { $min } or a later date.
date-too-late = Enter { $max } or an earlier date.
not-a-time = Enter a time such as 18:30 or 6:30 pm.
address-incomplete = Enter at least the first line and the town or city.
file-required = Attach a file.
file-expired = That file was kept for a while and is gone now. Attach it again.
file-too-large = That file is over 10 MiB. Attach a smaller one.
file-wrong-type = { $accept ->
    [images] That file is not a picture. Attach a JPEG, PNG, GIF, WebP or HEIC file.
    [documents] That file is not a document. Attach a PDF, Word, Excel or OpenDocument file.
   *[any] That kind of file cannot be sent. Attach a picture, or a PDF, Word, Excel or OpenDocument file.
}
files-full = This form has no room for more files. Tell the host.
files-busy = There is no room for uploads just now. Try again in a while.

## Why a reply was not taken.

replies-closed = Replies have closed.
replies-not-open = Replies have not opened yet.
replies-complete = This form has all the replies that it can take.
closed-to-changes = Replies have closed. You can still withdraw, or remove someone from your party.
event-full = This event is full.
seats-short = { $left ->
    [one] There is only 1 seat left, which is too few for your party.
   *[other] There are only { $left } seats left, which is too few for your party.
}
party-too-large = This event has { $capacity } seats in all, which is too few for your party.
no-room-to-grow = There is no room for more people just now. You keep the seats that you have.
too-many-requests = That was a lot in a short time. Wait { $seconds ->
    [one] a second
   *[other] { $seconds } seconds
}, then send it again.
busy = The server is busy, and nothing was saved. Send it again in a moment.
body-too-large = That is more than can be sent at once: the limit is { $limit }. Shorten the longest answers, or attach smaller files.
body-too-slow = The request took too long to arrive. Go back and send it again.
not-a-form = That request could not be read. Send it as a web form.
submission-malformed = The field _submission must have 22 to 64 characters.
not-found = There is nothing at this address. Check the link, or ask the host for a new one.
server-fault = Something went wrong on our side, and nothing was saved. Try again in a moment.
event-cancelled = This event is cancelled.
invited-only = This is by invitation only. Open the link or enter the code that you were given.
verify-first = Confirm your email address first.
code-wrong = That code is wrong, too old, or was tried too often. Check it, or ask for a new one.
card-code-wrong = No invitation has that code. Check each letter, or ask the host.
needs-mail = This site cannot send mail. Please ask the host directly.
message-required = Enter your message.
garbled = Some letters did not arrive whole, and show as a question mark in a diamond. Type them again.
cross-site = That request came from another site, so nothing was done.
