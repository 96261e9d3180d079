"""Cases that expose several mistakes each, so that a set of tests stays short."""

from puddlepath.problems import Case

SHORTEST = Case(1, 2)
PAST_THE_MODULUS = Case(16, 19)  # the smallest grid whose count passes 1,000,000,007
PAST_64_BITS = Case(40, 45)
LOPSIDED = Case(7, 6, ((2, 4), (3, 2), (6, 1)))  # its puddles still fit it if they are misread
