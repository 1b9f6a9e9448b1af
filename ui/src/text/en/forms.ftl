## Closing a dialog that holds work

discard-title = Discard your changes?
discard-text = What you entered in “{ $dialog }” has not been saved.
discard = Discard

## Number fields

number-unreadable = Type a number, such as 9.5.
number-not-whole = Type a whole number.
number-negative = The number cannot be negative.
number-outside = Type a number from { $min } to { $max }.
number-too-small = Type { $min } or more.
number-too-large = The number is too large.
number-in-step = A number of this step must be whole, and not negative.
