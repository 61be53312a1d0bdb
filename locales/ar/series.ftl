home-title = الفعاليات
home-upcoming = قريبًا
home-past = فعاليات سابقة
home-nothing = لا فعاليات مقرّرة حاليًا. عُد إلينا قريبًا.
home-later = فعاليات لاحقة
home-earlier = فعاليات أقدم
home-link = كل فعالياتنا
home-sign-in = دخول المنظّمين
feed-title = في تقويمك
feed-note = اشترك مرة واحدة، فتصلك الفعاليات الجديدة والتغييرات تلقائيًا.
feed-subscribe = اشترك
feed-address = أو الصق هذا العنوان في تقويمك

date-cancelled = ملغى
dates-also = وأيضًا في
dates-more = { $count ->
    [zero] ولا مواعيد أخرى
    [one] وموعد آخر
    [two] وموعدان آخران
    [few] و{ $count } مواعيد أخرى
    [many] و{ $count } موعدًا آخر
   *[other] و{ $count } موعد آخر
}
dates-earlier = { $count ->
    [zero] ولا مواعيد سابقة
    [one] وموعد سابق
    [two] وموعدان سابقان
    [few] و{ $count } مواعيد سابقة
    [many] و{ $count } موعدًا سابقًا
   *[other] و{ $count } موعد سابق
}
dates-title = مواعيد أخرى
dates-fold = الردّ على مواعيد أخرى أيضًا
dates-hint = تسري إجاباتك على كل موعد تحدّده. لكل موعد مقاعده، وله ردّ مستقل يمكنك تعديله.
dates-outcomes = مواعيدك
dates-not-all = لم يُقبل ردّك في بعض المواعيد التي حدّدتها.
date-refused = لم يُقبل.
date-gone = أحد المواعيد التي حدّدتها لم يعد متاحًا. راجع المواعيد، ثم أعد الإرسال.
date-asks-more = يحتاج هذا الموعد إلى ردّ من صفحته.
date-waitlist = مكتمل، مع قائمة انتظار
date-full = مكتمل
date-next = الموعد التالي: { $day }
date-find-next = تعرّف على الموعد التالي
date-open-page = افتح صفحته
mail-dates = رددت على عدة مواعيد، ولكل منها ردّ مستقل:

follow-title = تابع فعالياتنا القادمة
follow-note = نكتب إليك حين يكون لدينا جديد. يمكنك إلغاء الاشتراك متى شئت.
follow-send = أبلغوني بالجديد
follow-sent = أرسلنا رابطًا إلى { $email }. افتحه للتأكيد.
follow-expired = لم يعد هذا الرابط صالحًا. أدخل عنوانك لتحصل على رابط جديد.
follow-confirm-note = اضغط الزر لتصلك أخبار فعالياتنا على { $email }.
follow-confirm = نعم، أبلغوني بالجديد
following = أصبحت في قائمتنا
following-note = ستصل أخبار فعالياتنا إلى { $email }. في كل رسالة رابط لإلغاء الاشتراك.
unfollow-note = هل نتوقّف عن إرسال أخبار فعالياتنا إلى { $email }؟ ستظل تصلك رسائل الفعاليات التي تردّ عليها.
unfollowed-note = لن نرسل بعد الآن أخبار فعالياتنا إلى { $email }.
mail-follow-subject = أكّد اشتراكك في أخبار { $name }
mail-follow = طلب أحدهم أن نرسل أخبار فعالياتنا إلى هذا العنوان. للموافقة، افتح الرابط خلال أسبوع. إن لم تكن أنت فتجاهل هذه الرسالة، ولن يصلك شيء.
mail-see-event = اعرض الفعالية
