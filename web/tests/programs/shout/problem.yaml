title: Shout
