title: The largest item
kind: function
function:
  name: largest
  params:
    items: {type: list<int>, length: {min: 1, max: 10}, min: -9, max: 9}
  returns: int
reference: reference.py
