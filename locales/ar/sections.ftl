section-schedule = البرنامج
section-faq = أسئلة وأجوبة
section-countdown = العدّ التنازلي
section-venue = كيف تصل
section-online = عبر الإنترنت
section-guests = من سيحضر

open-picture = افتح الصورة { $number }
schedule-zone = { $zone ->
    [UTC] المواعيد بالتوقيت العالمي.
   *[other] المواعيد بتوقيت { $zone }.
}
countdown-days = { $left ->
    [zero] يوم
    [one] يوم
    [two] يومان
    [few] أيام
    [many] يومًا
   *[other] يوم
}
countdown-hours = { $left ->
    [zero] ساعة
    [one] ساعة
    [two] ساعتان
    [few] ساعات
    [many] ساعة
   *[other] ساعة
}
countdown-minutes = { $left ->
    [zero] دقيقة
    [one] دقيقة
    [two] دقيقتان
    [few] دقائق
    [many] دقيقة
   *[other] دقيقة
}
countdown-begun = بدأت الفعالية.
open-map = افتح الخريطة
coming-count = { $people ->
    [zero] لم يؤكّد أحد حضوره بعد.
    [one] سيحضر شخص واحد.
    [two] سيحضر شخصان.
    [few] سيحضر { $people } أشخاص.
    [many] سيحضر { $people } شخصًا.
   *[other] سيحضر { $people } شخص.
}
coming-others = { $people ->
    [zero] ولا أحد غيرهم
    [one] وشخص آخر
    [two] وشخصان آخران
    [few] و{ $people } أشخاص آخرون
    [many] و{ $people } شخصًا آخر
   *[other] و{ $people } شخص آخر
}

fact-online = عبر الإنترنت
join-online = انضمّ عبر الإنترنت
online-withheld = من أكّد حضوره يجد الرابط في صفحته الخاصة.
own-time = بتوقيتك: { $time }
in-utc = { $time } بالتوقيت العالمي
