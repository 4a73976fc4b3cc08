title: Area
