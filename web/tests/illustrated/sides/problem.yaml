title: Sides
