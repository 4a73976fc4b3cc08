import unittest

from tin import twice


class Twice(unittest.TestCase):
    def test_one(self):
        self.assertEqual(2, twice(1))

    def test_two(self):
        self.assertEqual(4, twice(2))

    def test_three(self):
        self.assertEqual(6, twice(3))
