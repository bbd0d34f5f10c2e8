## Files and streams

file_not_text = line { $line } of { $name } is not UTF-8 text
file_not_text_help = save it as UTF-8
file_unreadable = cannot read { $name }: { $reason }
file_unwritable = cannot write { $name }: { $reason }
file_has_extension = your file is `{ $name }.nth`
file_reason_missing = no such file or folder
file_reason_denied = permission denied
file_reason_folder = it is a folder
file_reason_not_folder = a part of the path is not a folder
file_reason_exists = it is there already
file_reason_full = there is no space left
file_reason_read_only = the disk is read-only
standard_input = standard input
prompt_for_more = more (Ctrl-D ends)

## Drawing

draw_unknown_format = cannot tell what to write to { $name }
draw_unknown_format_help = end the file's name in .svg or .png
draw_nothing = the program prints nothing to draw
draw_nothing_help = end it with a grid, a curve or a list, such as `carpet(4)`
