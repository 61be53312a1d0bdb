## The organization's home page.

home-title = Events
home-upcoming = Coming up
home-past = Past events
home-nothing = Nothing is planned just now. Look in again soon.
home-later = Later events
home-earlier = Earlier events
home-link = All our events
home-sign-in = Sign in as a host
feed-title = In your calendar
feed-note = Subscribe once. New events and changes then arrive by themselves.
feed-subscribe = Subscribe
feed-address = Or paste this address into your calendar

## The dates of a series.

date-cancelled = Cancelled
dates-also = Also on
dates-more = and { $count } more
dates-earlier = { $count ->
    [one] and 1 earlier date
   *[other] and { $count } earlier dates
}
dates-title = More dates
dates-fold = Reply for more dates too
dates-hint = Your answers count for each date that you tick. Each has its own seats, and its own reply for you to change.
dates-outcomes = Your dates
dates-not-all = Some of the dates that you ticked did not take your reply.
date-refused = Not accepted.
date-gone = One of the dates that you ticked is no longer offered. Check the dates, and send again.
date-asks-more = This date needs a reply on its own page.
date-waitlist = Full, with a waitlist
date-full = Full
date-next = Next date: { $day }
date-find-next = Find the next date
date-open-page = Open its page
mail-dates = You replied for several dates. Each has a reply of its own:

## Following the organization.

follow-title = Hear of future events
follow-note = We write when there is something new. You can leave at any time.
follow-send = Keep me posted
follow-sent = We have sent a link to { $email }. Open it to confirm.
follow-expired = That link no longer works. Enter your address for a new one.
follow-confirm-note = Press the button to get news of our events at { $email }.
follow-confirm = Yes, keep me posted
following = You’re on the list
following-note = News of our events goes to { $email }. Each mail has a link to leave.
unfollow-note = Stop news of our events to { $email }? You still hear about events that you reply to.
unfollowed-note = { $email } gets no more news of our events.
mail-follow-subject = Confirm to hear from { $name }
mail-follow = Someone asked that we send news of our events to this address. To agree, open the link within a week. If it was not you, ignore this mail, and you will get no news.
mail-see-event = See the event
