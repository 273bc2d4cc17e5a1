file_copy:
  entities:
    source_file: [file_name, "input | src", "file that is read", "the original"]
    target_file: [file_name, "output | dest", "file that is written", "where the result is saved"]
    log_file: [file_name, "log | error_output", "file that receives diagnostics", "where progress messages go"]
  templates: |
    cp {source_file} {target_file}
    overwrite {target_file} with {source_file}
    save it as {target_file}
    read from {source_file} and put any warnings in {log_file}
    generate {target_file} out of {source_file}
    {source_file} is the one to convert
    I'd like to end up with something called {target_file}
    stderr to {log_file}
    ok so I've got {source_file} which a colleague sent along with {~file_name}, can you turn the first one into {target_file}
    {target_file} should be a duplicate of {source_file}
    call the result {target_file}, not {!target_file}
    keep a trace of what happened in {log_file}
    load {source_file}
    {log_file} for errors, {target_file} for the real thing
    base it on {source_file}
database_failover:
  entities:
    failed_host: [host, "old primary | down_node", "server that has stopped working", "the node being replaced"]
    promoted_host: [host, "new primary | standby", "server that takes over", "the node being promoted"]
    jump_host: [host, "proxy | via", "server to connect through", "intermediate machine for access"]
    symptom: ["disk filled up and writes are failing | connections time out after thirty seconds | kernel panic during the nightly backup | replication lag keeps climbing | it reboots every few minutes | out of memory errors in the log | packet loss on both interfaces | checksum errors on the data volume", "error | incident_summary", "what is going wrong", "observed failure"]
  templates: |
    {failed_host} is dead, cut over to {promoted_host}
    make {promoted_host} the leader
    {promoted_host} takes over from {failed_host}
    tunnel through {jump_host}
    on {failed_host} {symptom}
    {symptom}
    you can only reach it by hopping via {jump_host}
    {failed_host} stopped answering pings
    monitoring on {~host} says we lost {failed_host} around three and I don't think it's coming back
    ssh to {jump_host} first and from there elect {promoted_host}
    point traffic at {promoted_host}, not {!promoted_host}
    {symptom} so fence {failed_host}
    {promoted_host} is healthy and caught up, use it
    fail {failed_host} over
    fail over to {promoted_host}
package_upgrade:
  entities:
    installed_version: [version, "current version | from_version", "version in use now", "the release already installed"]
    target_version: [version, "new version | to_version", "version to install", "the release to move to"]
    minimum_version: [version, "required version | at_least", "oldest version that is supported", "lowest acceptable release"]
  templates: |
    we're on {installed_version}
    we want {target_version}
    roll back to {target_version} from {installed_version}
    plugin needs {minimum_version} or later
    is it safe to jump {installed_version} {target_version}
    get us off {installed_version}
    nothing older than {minimum_version} will connect
    still running {installed_version} although the docs demand {minimum_version}+
    bump to {target_version}
    a blog post about {~version} scared me but let's deploy {target_version} anyway
    pin {target_version} and skip {!target_version}
    the about box says {installed_version}
    {target_version} replaces {installed_version} tonight
    they dropped support for everything before {minimum_version}
regression_report:
  entities:
    last_good_version: [version, "worked in | known_good", "last version without the bug", "release where it still behaved"]
    broken_version: [version, "affected version | introduced_in", "version showing the bug", "release where it misbehaves"]
    fix_version: [version, "fixed in | patched_release", "version containing the fix", "release that resolves it"]
    behaviour: ["the export button does nothing | dates show one day early | it crashes when I paste an image | search ignores accented letters | the sidebar covers half the page | it logs me out every five minutes | totals are rounded the wrong way | attachments come out empty", "bug summary | actual_result", "what the software does wrong", "description of the defect"]
  templates: |
    fine in {last_good_version}, broken in {broken_version}
    broken in {broken_version}, fine again in {fix_version}
    since {broken_version} {behaviour}
    {last_good_version} never did this
    the patch ships with {fix_version}
    {behaviour}
    went back to {last_good_version} and all is well
    can repro on {broken_version}: {behaviour}
    will {fix_version} sort it out
    my OS is {~version} if that matters, the app started acting up at {broken_version}
    {broken_version} ruined what {last_good_version} did perfectly
    resolved as of {fix_version}, changelog wrongly says {!fix_version}
    hi, sorry if this is a duplicate, but {behaviour} and it didn't under {last_good_version}
    {broken_version} is the culprit
git_merge:
  entities:
    source_branch: ["main | develop | feature/login | release-2.4 | hotfix/null-check | staging | master | fix-typo | next | experiment/cache | trunk | feat/dark-mode", "head | from_branch", "branch whose commits are taken", "the branch being merged"]
    target_branch: ["main | develop | feature/login | release-2.4 | hotfix/null-check | staging | master | fix-typo | next | experiment/cache | trunk | feat/dark-mode", "base | into_branch", "branch that receives the commits", "the branch being updated"]
    commit_message: ["handle empty carts at checkout | remove the unused retry helper | bump the parser to the latest release | fix off by one in pagination | add missing index on orders | tidy up the settings page | stop logging access tokens | speed up cold start", "message | summary", "text describing the commit", "the merge commit's subject line"]
  templates: |
    merge {source_branch} into {target_branch}
    update {target_branch} with {source_branch}
    {target_branch} is missing the work from {source_branch}
    pull in {source_branch}
    open it against {target_branch}
    squash {source_branch} with message {commit_message}
    land on {target_branch} as {commit_message}
    {target_branch} <- {source_branch}
    bring {target_branch} up to date
    cherry-pick out of {source_branch}
    aim it at {target_branch}, definitely not {!target_branch}
    title it {commit_message}
    {source_branch} is ready to go in
firewall_rule:
  entities:
    client_host: [host, "source | from_host", "machine that opens the connection", "where the traffic originates"]
    server_host: [host, "destination | to_host", "machine that accepts the connection", "where the traffic is headed"]
    external_port: [large_number, "public port | listen_port", "port exposed to the outside", "port that callers dial"]
    internal_port: [large_number, "private port | container_port", "port used inside", "port the traffic is forwarded to"]
  templates: |
    let {client_host} talk to {server_host}
    {server_host} should accept calls from {client_host}
    forward {external_port} to {internal_port}
    expose {internal_port} as {external_port}
    {client_host} can't get out
    nobody can get in to {server_host}
    the app binds {internal_port} behind the NAT on {server_host}
    the world should see {external_port}
    {server_host} is being polled by {client_host}
    rule {~large_number} blocks requests made by {client_host}
    publish on {external_port} since {!external_port} is taken
    inside it's {internal_port}, outside {external_port}
    outbound from {client_host}
    inbound to {server_host}
account_email_change:
  entities:
    old_email: [email, "current address | previous_login", "address on the account now", "the address being replaced"]
    new_email: [email, "replacement address | updated_login", "address to use from now on", "the address being added as the login"]
    recovery_email: [email, "backup address | fallback", "address used if locked out", "secondary address for resets"]
  templates: |
    I can't get into {old_email} any more
    use {new_email} going forward
    {new_email} instead of {old_email}
    if I ever forget my password write to {recovery_email}
    swap {old_email} for {new_email}
    I signed up with {old_email} which was my work one and I've since left that job
    keep {recovery_email} as a spare
    your notice came from {~email}, anyway my login should become {new_email}
    {old_email} is defunct
    {new_email}, sorry, I typed {!new_email} before
    main one {new_email} emergency one {recovery_email}
    retire {old_email} but leave {recovery_email} for resets
    just set up {new_email}, put that on
report_distribution:
  entities:
    sender: [name, "from | originator", "person the memo is from", "who issued the document"]
    addressee: [name, "to | main_recipient", "person who must act on the memo", "who it is addressed to"]
    copied: [name, "cc | for_information", "person who gets a copy", "who is only kept informed"]
    subject_line: ["changes to the overtime policy | fire drill results for the east wing | next year's parking permits | why the audit was delayed | new rules for visitor badges | closure of the staff canteen | lessons from the March outage | handover of the supplier contracts", "subject | heading", "what the memo is about", "topic in the header"]
  templates: |
    file the memo {sender} wrote to {addressee}
    {copied} was only kept in the loop
    archive search: circular about {subject_line}, signed {sender}
    it's for {addressee}'s attention with a carbon to {copied}
    {addressee} received it from {sender}
    re {subject_line}
    {copied} gets one too, just FYI
    did {sender} ever issue anything on {subject_line}
    the letter opens Dear {addressee}
    the letter closes Yours, {sender}
    {~name} in the post room scanned the one meant for {addressee}
    on copy was {copied} and not {!copied}
    {sender} {addressee} {copied}, that's from, to and cc
access_role_change:
  entities:
    granted_role: ["admin | viewer | editor | billing manager | auditor | owner | contributor | moderator | read-only | developer | guest | approver", "add_role | new permission", "role the user gains", "access being given"]
    revoked_role: ["admin | viewer | editor | billing manager | auditor | owner | contributor | moderator | read-only | developer | guest | approver", "remove_role | old permission", "role the user loses", "access being taken away"]
    user: [name, "account | member", "person whose access changes", "who is affected"]
    authorised_by: [name, "approver | sponsor", "person who approved the change", "who gave permission"]
  templates: |
    make {user} {granted_role}
    strip {user} of {revoked_role}
    {user} shouldn't be {revoked_role} any more, says {authorised_by}
    {authorised_by} wants {user} bumped up to {granted_role}
    {granted_role} in, {revoked_role} out
    demote from {revoked_role} to {granted_role}
    I have {authorised_by}'s blessing
    {user} needs {granted_role} to do her job
    {~name} noticed that {user} still has {revoked_role} months after moving teams
    give {granted_role} but not {!granted_role}
    take away {revoked_role}
    green light from {authorised_by} for {granted_role}
    {user} {granted_role} pls
spreadsheet_query:
  entities:
    sort_column: ["price | region | order date | surname | quantity | status | revenue | category | postcode | due date | owner | rating", "order_by | sort key", "column that sets the row order", "field to rank by"]
    group_column: ["price | region | order date | surname | quantity | status | revenue | category | postcode | due date | owner | rating", "group_by | breakdown", "column that rows are grouped by", "field that defines the subtotals"]
    hidden_column: ["price | region | order date | surname | quantity | status | revenue | category | postcode | due date | owner | rating", "drop_column | omit", "column to hide", "field left out of the view"]
  templates: |
    highest {sort_column} first
    one line per {group_column}
    I don't need to see {hidden_column}
    break it down by {group_column} and rank on {sort_column}
    {sort_column} ascending, lose {hidden_column}
    subtotal for each {group_column}
    {hidden_column} is confidential so blank it before the client looks
    A to Z on {sort_column}
    bucket on {group_column}, not {!group_column}
    could you lump together rows that have the same {group_column}
    {sort_column} desc
    collapse the {hidden_column} column and pivot on {group_column}
    arrange by {sort_column}
backup_policy:
  entities:
    interval: [period, "frequency | every", "time between backups", "how often a snapshot is taken"]
    retention: [period, "keep for | ttl", "how long backups are kept", "age at which a snapshot is deleted"]
    restore_age: [period, "restore point | go_back", "how far back to restore", "age of the snapshot to recover"]
    server: [host, "machine | instance", "server being backed up", "which host"]
  templates: |
    snapshot {server} every {interval}
    hang on to them for {retention}
    put {server} back how it was {restore_age} ago
    purge anything older than {retention}
    {interval} apart, kept {retention}
    rewind {restore_age}
    the auditors insist on {retention} of history
    a gap of {interval} between runs is too long
    I was away {~period} and someone deleted a table, need the copy from {restore_age} back
    expire after {retention}, not {!retention}
    {server}: repeat each {interval}
    recover the one that's {restore_age} old
    they should live {retention} and recur every {interval}
device_replacement:
  entities:
    returned_serial: [code, "old device | faulty_serial", "serial of the device handed in", "the unit being taken back"]
    issued_serial: [code, "new device | replacement_serial", "serial of the device given out", "the unit the employee now has"]
    ticket_number: [code, "request id | case", "helpdesk reference", "identifier of the support request"]
    employee: [name, "user | assignee", "person using the laptop", "who the device is for"]
  templates: |
    {employee} handed in {returned_serial}
    {employee} was handed {issued_serial}
    {issued_serial} replaces {returned_serial}
    {returned_serial} replaced by {issued_serial}
    as per {ticket_number}
    {returned_serial} is going for recycling
    fresh out of the box: {issued_serial}, close {ticket_number}
    I raised {ticket_number} because {returned_serial} won't boot
    desk {~code}, {employee} walked off with {issued_serial}
    wipe {returned_serial} - careful, not {!returned_serial}
    any news on {ticket_number}
    {~name} from IT set up {issued_serial} for {employee}
    took {returned_serial} gave {issued_serial}
duplicate_records:
  entities:
    keep_record: [code, "master | survivor", "record that remains", "the one to keep"]
    duplicate_record: [code, "duplicate | merge_away", "record that is removed", "the redundant one"]
    note: ["same person with a typo in the surname | created twice by the web form | she re-registered after moving house | imported again during the migration | one has the old phone number | opened by mistake at the front desk | both share the same date of birth | the second has no history at all", "merge reason | comment", "why the records are the same", "explanation for the audit trail"]
  templates: |
    fold {duplicate_record} into {keep_record}
    {keep_record} absorbs {duplicate_record}
    {keep_record} is the real one
    {duplicate_record} is a stray, {note}
    bin {duplicate_record}
    {note}, so retain {keep_record}
    close {duplicate_record} as a dupe of {keep_record}
    whatever you do {keep_record} has to survive because all the invoices hang off it
    batch {~code} produced a ghost entry {duplicate_record}
    preserve {keep_record}, I was wrong about {!keep_record}
    comment: {note}
    {duplicate_record} can go, {keep_record} stays
    {keep_record} supersedes {duplicate_record}
task_dependencies:
  entities:
    blocker: [code, "prerequisite | blocked_by", "task that must be finished first", "the item holding things up"]
    blocked: [code, "dependent | waiting_task", "task that has to wait", "the item being held up"]
    parent: [code, "epic | belongs_to", "larger task that contains it", "the umbrella item"]
  templates: |
    {blocker} blocks {blocked}
    {blocked} depends on {blocker}
    can't start {blocked} yet
    {blocker} is holding everyone up
    file it under {parent}
    {blocked} comes after {blocker}, both part of {parent}
    {blocker} comes before {blocked}
    once {blocker} is done we can crack on
    {parent} needs another subtask
    I was reading {~code} and realised {blocked} is stuck until legal replies
    nest it in {parent} rather than {!parent}
    no {blocked} without {blocker}
    {blocker} unlocks {blocked}
find_and_replace:
  entities:
    search_text: ["colour | Acme Ltd | customer | 2025 | draft | the Supplier | e-mail | Mr Jones | utilise | per cent | Phase One | log in", "find | old_text", "text to look for", "the wording being removed"]
    replacement: ["color | Acme Ltd | customer | 2025 | final | the Supplier | email | Mr Jones | client | per cent | Phase One | sign in", "replace_with | new_text", "text to put in its place", "the wording being inserted"]
    document: [file_name, "file | in_document", "file to edit", "where to make the change"]
  templates: |
    change {search_text} to {replacement} in {document}
    put {replacement} wherever it says {search_text}
    {document} keeps saying {search_text} and it shouldn't
    it ought to read {replacement}
    substitute {replacement} for {search_text}
    substitute {search_text} with {replacement}
    get rid of every {search_text}
    the style guide in {~file_name} prefers {replacement}, so fix {document}
    {search_text} becomes {replacement} throughout
    write {replacement} there, not {!replacement}
    hunt down {search_text}
    all instances of {search_text}, {document} only
call_forwarding:
  entities:
    dialled_number: [phone, "forward from | original_line", "number that callers dial", "line being diverted"]
    forward_to: [phone, "divert number | rings_at", "number that should ring instead", "where calls are sent"]
    blocked_number: [phone, "barred caller | blacklist", "caller to be blocked", "number that must not get through"]
  templates: |
    divert {dialled_number} to {forward_to}
    I'll be picking up on {forward_to}
    {blocked_number} keeps pestering me
    when people ring {dialled_number} nobody's there
    {forward_to} should get whatever comes in on {dialled_number}
    never let {blocked_number} through
    bounce everything to {forward_to} but reject {blocked_number}
    I tried your helpline {~phone} twice, just want my shop line {dialled_number} redirected
    make {forward_to} ring, not {!forward_to}
    silent calls from {blocked_number} at 3am
    {dialled_number} is the one on our business cards
    send them on to {forward_to}
image_resize:
  entities:
    width_px: [large_number, "width | x_size", "horizontal size in pixels", "how wide the image is"]
    height_px: [large_number, "height | y_size", "vertical size in pixels", "how tall the image is"]
    max_kilobytes: [large_number, "file size limit | max_kb", "largest file size allowed", "how heavy the file may be"]
    resolution: [large_number, "dpi | print_density", "dots per inch", "print resolution"]
  templates: |
    {width_px} x {height_px}
    {height_px} tall, keep the ratio
    {width_px} across and under {max_kilobytes} kb
    the printer wants {resolution} dots an inch
    upload form rejects files heavier than {max_kilobytes}
    {height_px} high by {width_px} wide at {resolution} dpi
    top to bottom {height_px}
    I have {~large_number} photos that all need to be {width_px} left to right
    squeeze it below {max_kilobytes} on disk
    scan density {resolution}, not {!resolution}
    w {width_px} h {height_px} ppi {resolution}
    vertical edge {height_px}
rate_limit_settings:
  entities:
    timeout: [minutes, "time limit | deadline", "how long a job may run before it is stopped", "maximum run time"]
    retry_delay: [minutes, "backoff | wait_between", "pause before trying again", "gap after a failure"]
    max_attempts: [small_number, "retries | tries", "how many times to try", "number of attempts before giving up"]
    concurrency: [small_number, "parallelism | workers", "how many run at the same time", "number of simultaneous jobs"]
  templates: |
    kill it after {timeout}
    try again after {retry_delay}
    {max_attempts} goes then give up
    {concurrency} at once
    if it fails sleep {retry_delay}, up to {max_attempts} times
    run {concurrency} side by side, each allowed {timeout}
    anything still going at {timeout} is hung
    it normally takes {~minutes} so abort at {timeout}
    cool off {retry_delay} between failures
    {concurrency} threads {max_attempts} retries
    fan out to {concurrency}, {!concurrency} melted the database
    dead-letter it on failure number {max_attempts}
    {retry_delay} breather then have another go
mobile_plan_switch:
  entities:
    current_plan: ["Basic | Unlimited Plus | Family Share | pay as you go | Essentials | Pro 50 | Student Saver | Gold | Lite | Business Max | Flex | Starter", "old plan | existing_tariff", "plan the customer has now", "tariff being left"]
    new_plan: ["Basic | Unlimited Plus | Family Share | pay as you go | Essentials | Pro 50 | Student Saver | Gold | Lite | Business Max | Flex | Starter", "desired plan | next_tariff", "plan the customer is moving to", "tariff being taken"]
    losing_provider: [company, "old network | porting_from", "provider being left", "network that has the number now"]
    gaining_provider: [company, "new network | porting_to", "provider being joined", "network that gets the number"]
  templates: |
    I've outgrown {current_plan}
    {new_plan} looks better than my {current_plan}
    put me on {new_plan}
    take me off {current_plan}
    ditching {losing_provider} for {gaining_provider}
    {gaining_provider} asked me for a porting code
    {losing_provider} won't release my number
    been with {losing_provider} on {current_plan} forever and the signal's got worse every year
    {gaining_provider} {new_plan} is what I'm signing up for
    handset's made by {~company}, will it work once I join {gaining_provider}
    downgrade to {new_plan}, no not {!new_plan}
    what would I lose going {current_plan} to {new_plan}
    leaving {losing_provider}
dns_redirect:
  entities:
    old_site: ["example.com/shop | blog.example.org | www.example.net | /pricing | docs.example.com | /about-us | shop.example.org/sale | /help/faq | example.org | /news/2025 | app.example.net | /contact", "redirect from | legacy_url", "address that visitors should leave", "the retired address"]
    new_site: ["example.com/shop | blog.example.org | www.example.net | /pricing | docs.example.com | /about-us | shop.example.org/sale | /help/faq | example.org | /news/2025 | app.example.net | /contact", "redirect to | canonical_url", "address that visitors should land on", "the live address"]
    live_from: [day, "start | activate_on", "day the redirect starts", "when it is switched on"]
    remove_on: [day, "end | expires", "day the redirect is removed", "when it is switched off"]
  templates: |
    301 {old_site} {new_site}
    people should end up on {new_site}
    {old_site} is being retired on {live_from}
    {new_site} is the new home of {old_site}
    anyone with {old_site} bookmarked gets a 404
    keep the rule until {remove_on}
    hold the rule until {live_from}
    on {live_from}, off {remove_on}
    the campaign was approved {~day}, start bouncing visitors to {new_site} on {live_from}
    land them on {new_site} and not {!new_site}
    tear it down {remove_on}
    {old_site} has moved
