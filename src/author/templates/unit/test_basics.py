import unittest

from tin import left


class Basics(unittest.TestCase):
    def test_some_are_eaten(self):
        self.assertEqual(left(5, 2), 3)

    def test_none_is_eaten(self):
        self.assertEqual(left(5, 0), 5)
