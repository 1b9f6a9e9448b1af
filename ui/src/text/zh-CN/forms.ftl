## Closing a dialog that holds work

discard-title = 放弃所做的更改？
discard-text = 在“{ $dialog }”中输入的内容尚未保存。
discard = 放弃

## Number fields

number-unreadable = 请输入数字，例如 9.5。
number-not-whole = 请输入整数。
number-negative = 数值不能为负。
number-outside = 请输入 { $min } 至 { $max } 之间的数。
number-too-small = 请输入不小于 { $min } 的数。
number-too-large = 数值过大。
number-in-step = 此步骤中的数值必须是非负整数。
