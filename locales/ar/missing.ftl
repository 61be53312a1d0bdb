missing-notice = تغيّرت الأسئلة منذ أن رددت، ويحتاج المنظّمون إلى معلومات قليلة أخرى منك.
missing-option-gone = لم يعد «{ $option }» من خيارات «{ $question }».
