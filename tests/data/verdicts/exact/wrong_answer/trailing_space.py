print("one \ntwo")
