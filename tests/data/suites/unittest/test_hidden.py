import unittest

from tin import twice


class Twice(unittest.TestCase):
    def test_secret(self):
        self.assertEqual(15434, twice(7717))

    def test_other(self):
        self.assertEqual(10, twice(5))
