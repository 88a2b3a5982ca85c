import math
import time
from matplotlib.pyplot import *
from numpy import *
from numpy.linalg import *
from numpy.random import *
import matplotlib.pyplot as plt
import numpy as np


def power(*args, **options):
    """In pylab this name is a random distribution's, and not numpy's function."""
    plt._refuse("pylab.power")
