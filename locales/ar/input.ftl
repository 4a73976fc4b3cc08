# Why an input breaks its problem's description.

input-place = { $line ->
    [0] {""}
   *[other] السطر { $line }:{" "}
}
input-too-small = { input-place }يجب ألا تقل قيمة { $field } عن { $min }، لكنها { $value }.
input-too-large = { input-place }يجب ألا تزيد قيمة { $field } على { $max }، لكنها { $value }.
input-not-one-of = { input-place }يجب أن تكون قيمة { $field } إحدى القيم { $allowed }، لكنها { $value }.
input-character = { input-place }لا يجوز أن يحتوي { $field } على { $value }.
input-wrong-length = { input-place }يجب أن يكون طول { $field } مساويًا لـ { $expected }، لكنه { $length }.
input-too-short = { input-place }يجب ألا يقل طول { $field } عن { $min }، لكنه { $length }.
input-too-long = { input-place }يجب ألا يزيد طول { $field } على { $max }، لكنه { $length }.
input-unsorted = { input-place }يجب أن يكون { $field } مرتبًا، لكن { $value } يأتي بعد { $before }.
input-repeated = { input-place }يحتوي { $field } على { $value } أكثر من مرة.
input-not-integer = { input-place }يجب أن تكون قيمة { $field } عددًا صحيحًا في حدود 64 بت، لكنها `{ $value }`.
input-not-number = { input-place }يجب أن تكون قيمة { $field } عددًا، لكنها `{ $value }`.
input-missing = { input-place }قيمة { $field } مفقودة.
input-extra = { input-place }لم يكن متوقعًا أي شيء آخر، لكن يوجد: { $value }
input-not-arguments = يجب أن يكون الإدخال مصفوفة JSON تضم وسائط الدالة ({ $why }).
input-malformed = شكل الإدخال لا يطابق ما تصفه المسألة.
