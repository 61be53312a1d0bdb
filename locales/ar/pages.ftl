all-day = طوال اليوم
slot = { $day }، { $times }
in-zone = { $zone ->
    [UTC] { $time } بالتوقيت العالمي
   *[other] { $time } بتوقيت { $zone }
}

add-to-calendar = أضف إلى التقويم
related = صفحات ذات صلة
reply-now = أرسل ردّك
your-reply = ردّك
change-reply = عدّل ردّك
keep-reply = اتركه كما كان
reply-by = نرجو الردّ في موعد أقصاه { $time }.
replies-open-at = يُفتح باب الردود في { $time }.
seats-left = { $left ->
    [zero] لم يبقَ أي مقعد.
    [one] بقي مقعد واحد.
    [two] بقي مقعدان.
    [few] بقيت { $left } مقاعد.
    [many] بقي { $left } مقعدًا.
   *[other] بقي { $left } مقعد.
}
full-with-waitlist = اكتمل العدد في هذه الفعالية. أجب بنعم لتنضمّ إلى قائمة الانتظار.
remembered = سبق أن رددت من هذا الجهاز باسم
see-reply = اعرض ردّك
forget-me = انسَ هذا الجهاز
preview-note = هذه معاينة تظهر فيها كل الصفحات، ولا تُرسل شيئًا.
preview-back = العودة إلى الأسئلة
not-found-title = لا شيء هنا
failure-title = لم ينجح ذلك

not-sent = لم يُرسل بعد
not-gone-through = تعذّر الإرسال
attending-question = هل ستحضر؟
attending-yes = نعم
attending-maybe = ربما
attending-no = لا
your-name = اسمك
your-email = البريد الإلكتروني
optional = (اختياري)
members-question = من سيحضر؟
guests-question = هل سيرافقك أحد؟
guests-hint = { $max ->
    [zero] لا يمكنك اصطحاب مرافقين.
    [one] يمكنك اصطحاب مرافق واحد. أدخل اسمه.
    [two] يمكنك اصطحاب مرافقَين على الأكثر. أدخل اسميهما.
    [few] يمكنك اصطحاب { $max } مرافقين على الأكثر. أدخل أسماءهم.
    [many] يمكنك اصطحاب { $max } مرافقًا على الأكثر. أدخل أسماءهم.
   *[other] يمكنك اصطحاب { $max } مرافق على الأكثر. أدخل أسماءهم.
}
guest-number = المرافق { $number }
you = أنت
choose = اختر…
clear-choice = امسح اختياري
other = غير ذلك
other-text = إن كان غير ذلك، فما هو؟
other-answer = غير ذلك: { $text }
consent-given = نعم
places-left = { $left ->
    [zero] مكتمل
    [one] بقي مكان واحد
    [two] بقي مكانان
    [few] بقيت { $left } أماكن
    [many] بقي { $left } مكانًا
   *[other] بقي { $left } مكان
}
hint-choose-between = اختر من { $min } إلى { $max } من الخيارات.
hint-number-between = من { $min } إلى { $max }.
hint-file = { $accept ->
    [images] صورة لا تتجاوز 10 ميبيبايت.
    [documents] ملف PDF أو مستند مكتبي لا يتجاوز 10 ميبيبايت.
   *[any] صورة أو ملف PDF أو مستند مكتبي، بحدّ أقصى 10 ميبيبايت.
}
attached = المرفق:
remove = إزالة
address-line1 = الشارع ورقم المبنى
address-line2 = سطر ثانٍ، إن وُجد
address-city = المدينة أو البلدة
address-region = المحافظة أو المنطقة، إن وُجدت
address-postcode = الرمز البريدي
address-country = البلد
only-if = فقط إذا { $rules }.
rule = { $comparison ->
    [is_not] لم تكن إجابة «{ $question }» هي «{ $value }»
    [answered] أجبت عن «{ $question }»
    [unanswered] تركت «{ $question }» دون إجابة
    [greater] كانت إجابة «{ $question }» أكبر من { $value }
    [less] كانت إجابة «{ $question }» أقل من { $value }
   *[is] كانت إجابة «{ $question }» هي «{ $value }»
}
rule-and = و
rule-or = أو
step-of = الخطوة { $step } من { $steps }
page-number = الصفحة { $number }
next = التالي
back = السابق
remember-me = تذكّر ردّي على هذا الجهاز
show-me = أظهر اسمي الأول لبقية الضيوف
send-reply = إرسال الردّ
save-reply = حفظ الردّ

outcome-going = تأكّد حضورك
outcome-going-note = وصلنا ردّك. نراك هناك!
outcome-maybe = ربما تحضر
outcome-maybe-note = الردّ بـ«ربما» لا يحجز مقعدًا. عُد إلى هنا متى تأكّدت.
outcome-declined = لن تحضر
outcome-declined-note = شكرًا لإخبار المنظّمين.
outcome-waitlisted = أنت في قائمة الانتظار
outcome-waitlisted-note = صار مجموع مقاعد الفعالية أقل مما تحتاجه مجموعتك. قلّل عددها لتحتفظ بدورك.
waitlist-position = ترتيبك في القائمة { $position }. حين تتوفّر مقاعد ستكون لك دون أن تطلب، وسترى ذلك في هذه الصفحة.
outcome-received = شكرًا لك
outcome-received-note = وصلنا ردّك.
outcome-withdrawn = سُحب ردّك
outcome-withdrawn-note = لم يعد محتسبًا، ولا يحجز أي مكان.
remove-person = إزالة { $name }
private-link = رابطك الخاص
private-link-note = احتفظ به لتعود إلى هنا. كل من يملكه يستطيع عرض ردّك وتعديله.
copy = نسخ
copied = تم النسخ
cannot-come = تعذّر عليك الحضور؟
withdraw-note = { $people ->
    [zero] بهذا تسحب ردّك.
    [one] بهذا تتخلّى عن مكانك، وقد يناله فورًا أحد المنتظرين.
    [two] بهذا تتخلّيان عن مكانيكما، وقد ينالهما فورًا بعض المنتظرين.
    [few] بهذا تتخلّى مجموعتك عن { $people } أماكن، وقد ينالها فورًا بعض المنتظرين.
    [many] بهذا تتخلّى مجموعتك عن { $people } مكانًا، وقد ينالها فورًا بعض المنتظرين.
   *[other] بهذا تتخلّى مجموعتك عن { $people } مكان، وقد ينالها فورًا بعض المنتظرين.
}
take-back = هل تريد سحب ردّك؟
take-back-note = لن يُحتسب بعد ذلك، وستصبح الأماكن التي اخترتها متاحة لغيرك.
withdraw = اسحب ردّي
outcome-pending = وصلنا طلبك
outcome-pending-note = يقرّر المنظّمون من يحصل على مكان. ستعرف النتيجة من هذه الصفحة.
outcome-refused = لا مكان هذه المرة
outcome-refused-note = لم يتمكّن المنظّمون من توفير مكان لك.

venue-hidden = يظهر العنوان بعد أن تحصل على مكان.
needs-approval = كل طلب حضور يحتاج إلى موافقة المنظّمين.
replying-as = أنت تردّ بالعنوان { $email }
verify-note = للردّ، أكّد عنوان بريدك الإلكتروني. سنرسل إليك رمزًا.
send-code = أرسلوا إليّ رمزًا
code-title = تفقّد بريدك
code-note = أرسلنا رمزًا من ستة أرقام إلى { $email }. وهو صالح لعشر دقائق.
code-label = الرمز
confirm-address = تأكيد عنواني
confirm-note = اضغط الزر لتردّ بالعنوان { $email } من هذا الجهاز.
card-title = افتح دعوتك
card-note = أدخل الرمز المطبوع على بطاقتك، أو افتح الرابط الذي وصلك.
card-label = رمز الدعوة
card-scan = امسح الرمز للردّ، أو افتح
card-enter = وأدخل
lost-link = فقدت رابطي
lost-note = أدخل عنوان بريدك الإلكتروني. إن كانت له دعوة أو ردّ فسنرسل الرابط إليه.
lost-send = أرسلوا إليّ رابطي
lost-done = إن كانت لهذا العنوان دعوة أو ردّ، فالرابط في طريقه إليه.
contact-host = راسل المنظّمين
contact-note = تصل رسالتك إلى المنظّمين بالبريد، ومعها عنوانك ليردّوا عليك.
contact-message = الرسالة
contact-send = إرسال الرسالة
contact-done = رسالتك في طريقها إلى المنظّمين.
back-to-page = العودة إلى الصفحة
unsubscribe-note = هل نتوقّف عن إرسال الدعوات والتذكيرات والرسائل إلى { $email }؟ ستظل تصلك الرسائل المتعلقة بردودك.
unsubscribed = أُلغي اشتراكك
unsubscribed-note = لن نرسل بعد الآن دعوات أو تذكيرات أو رسائل إلى { $email }.
undo = تراجع
subscribed = رسائلنا إليك
send-code-again = إرسال رمز جديد
gate-title = للمدعوّين فقط
calendar-file = تقويم Apple وغيره
