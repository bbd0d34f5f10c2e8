about_serve = Open the playground in your browser, and judge there with this computer's compilers
help_serve_port = The port on 127.0.0.1. The browser keeps saved work for each port apart. 0 takes any that is free
help_serve_no_open = Print the address, and open no browser
help_serve_site = The folder of a built playground, such as web/dist

serve_running = nthly is running. If no browser opens, copy the address above into one. Ctrl-C stops it.
serve_press_enter = Press Enter to close this window.
serve_no_site = this nthly was built without the playground
serve_no_site_help = take a download, which has it. Or run `npm ci` and `npm run build` in the folder `web` of the source, and add `--site web/dist`
serve_not_a_site = { $folder } is not a built playground
serve_not_a_site_help = give the folder `web/dist`, which `npm run build` makes in `web`
serve_port_is_busy = port { $port } is busy
serve_port_is_busy_help = nthly may be running already, in another window. If not, choose another port with `--port`; the browser keeps saved work for each port apart
serve_cannot_listen = cannot listen on port { $port }: { $reason }
serve_cannot_listen_help = choose another with `--port`
serve_no_randomness = the system gives no random bytes for a secret: { $reason }

## What a page is told

serve_wrong_address = this is not the address that `nthly serve` printed
serve_no_secret = this page is not connected to nthly
serve_no_secret_help = open the address that `nthly serve` printed when it last started. Your code is kept
serve_left_out = Problems that are left out for the mistakes above: { $count }
serve_not_found = there is no such file
serve_too_long = the solution and its problem are over { $megabytes } MB
serve_bad_request = the page and the program are of different versions
serve_bad_request_help = reload the page
serve_linked_files = a problem from a link may not use the file `{ $name }`
serve_linked_files_help = its `files` must be plain names of letters, digits, `-` and `_`, and end in .in, .out or .txt
serve_linked_limits = This problem is from a link, so its limits were capped at { $seconds } s and { $megabytes } MB, before what the language adds.
