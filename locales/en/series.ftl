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

short-day = { $day } { $month }
date-cancelled = Cancelled
dates-also = Also on
dates-more = and { $count } more
dates-earlier = { $count ->
    [one] and 1 earlier date
   *[other] and { $count } earlier dates
}
