syntax-forbidden = يستخدم السطر { $line } `{ $name }`، وهذا غير مسموح به في هذا التمرين.
