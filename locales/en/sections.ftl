## The headings of sections, where the host gives none.

section-schedule = Schedule
section-faq = Questions and answers
section-countdown = Countdown
section-venue = Getting there
section-online = Online
section-guests = Who is coming

## Within sections.

open-picture = Open picture { $number }
schedule-zone = { $zone ->
    [UTC] Times are in UTC.
   *[other] Times are { $zone } time.
}
# The unit alone: the number stands above it.
countdown-days = { $left ->
    [one] day
   *[other] days
}
countdown-hours = { $left ->
    [one] hour
   *[other] hours
}
countdown-minutes = { $left ->
    [one] minute
   *[other] minutes
}
countdown-begun = It has begun.
open-map = Open the map
coming-count = { $people ->
    [0] Nobody has said yes yet.
    [one] 1 person is going.
   *[other] { $people } people are going.
}
coming-others = { $people ->
    [one] and 1 more
   *[other] and { $people } more
}

## Online events.

fact-online = Online
join-online = Join online
online-withheld = Those who are going get the link on their private page.
own-time = Your time: { $time }
in-utc = { $time } UTC
