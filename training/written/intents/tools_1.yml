team_chat_channel_butler:
  topic:
    aliases: "about | show_purpose"
    description: "asking what a channel is for"
    messages: "what do people talk about in here | is this the right room for hiring questions | read me the current topic"
  set_topic:
    aliases: "retitle | edit header"
    description: "change the line shown at the top of a channel"
    messages: "the header should say launch week from now on | put release freeze in effect at the top of this room | that blurb is stale, make it Q3 planning"
  invite:
    aliases: "add | bring_in"
    description: "the user wants somebody else added to a channel"
    messages: "get Marisol in here | the two new designers should be in this conversation | can you loop in legal"
  join:
    aliases: "add_me | enter"
    description: "become a member of a channel yourself"
    messages: "put me in the frontend room | I want to be part of the gardening group | let me into launch-ops please"
  leave:
    aliases: "part | exit_channel"
    description: "give up your own membership of a channel"
    messages: "take me out of this group | I'm off the project so I don't belong here anymore | leaving this one, remove me"
  kick:
    aliases: "boot | remove member"
    description: "take another person out of a channel"
    messages: "Dev's contract ended and he shouldn't be in here | get the agency folks out of this room | drop Helen from the group"
  who:
    aliases: "roster | members"
    description: "list of the people in a channel"
    messages: "is anyone from finance in here | how many of us are in this room | who can read this"
  pin:
    aliases: "sticky | keep_on_top"
    description: "fix a message where everyone will find it"
    messages: "don't let that link get buried | stick Omar's post up top | pin the one above"
  pins:
    aliases: "stickies | list pinned"
    description: "show the messages fixed to the channel"
    messages: "what's been stuck at the top here | show the key posts people saved for this room | anything pinned"
team_chat_catchup:
  tldr:
    aliases: "recap | summarise_thread"
    description: "condense a long conversation"
    messages: "ninety replies, just give me the gist | what did they end up deciding | boil this down for me"
  mentions:
    aliases: "pings | tagged_me"
    description: "messages where the user was named"
    messages: "did anybody tag me | where has my name come up today | who's been at-ing me"
  search:
    aliases: "find | lookup message"
    description: "locate an earlier post"
    messages: "where did Kofi post the floor plan | somebody said something about lanyards in march | dig up that thing on the rebrand"
  mute:
    aliases: "silence | notifications_off"
    description: "stop alerts from a conversation"
    messages: "the memes room keeps buzzing me | I don't want to hear about every reply to this | mute random"
  unmute:
    aliases: "unsilence | notifications_on"
    description: "receive alerts from a conversation again"
    messages: "start notifying me about sales again | I keep missing things since I silenced design, reverse that | pings back on for this one"
  muted:
    aliases: "silenced list | quiet_rooms"
    description: "asking which conversations are silenced"
    messages: "which rooms have I switched alerts off for | did I silence the support channel | list what I've muted"
  permalink:
    aliases: "url | copy link"
    description: "get an address pointing to one message"
    messages: "I need to point to this exact post from the wiki | url for what Ana just said | give me a link to that reply"
  translate:
    aliases: "tr | other_language"
    description: "put a post into another language"
    messages: "what is Jurgen saying, I don't speak german | that last one in spanish please | I can't read the Osaka team's japanese"
  mark_all_read:
    aliases: "clear badges | dismiss"
    description: "reset the unseen message counters"
    messages: "get rid of the red dots | pretend I've seen everything | four hundred waiting and I'm never going to look, zero it"
standup_and_polls:
  standup:
    aliases: "checkin | post_update"
    description: "the user gives their daily progress"
    messages: "yesterday finished the importer, today tests | wrapped up the mockups and moving on to icons | same as monday, still writing docs"
  digest:
    aliases: "roundup | team updates"
    description: "read what colleagues reported"
    messages: "what's everybody working on | show me Lin's update from this morning | give me the whole squad's answers"
  blocker:
    aliases: "stuck | raise_impediment"
    description: "report something holding up your work"
    messages: "can't go on until I get the API spec | I'm waiting on legal and it's stopping everything | no test data so I'm dead in the water"
  blockers:
    aliases: "impediments | who_is_stuck"
    description: "see what is holding the team up"
    messages: "is anyone stuck | what's slowing the squad down this week | list open blockers"
  poll:
    aliases: "ask the room | new_survey"
    description: "put a question with options to the group"
    messages: "ask everyone whether they prefer tabs or spaces | let people choose between Falcon and Heron for the codename | start a poll on the mascot"
  vote:
    aliases: "cast | my pick"
    description: "the user chooses an option"
    messages: "put me down for B | I'm going with Heron | the second one gets my vote"
  results:
    aliases: "tally | poll_standings"
    description: "how the voting has gone"
    messages: "which option is winning | how many picked Falcon | was it close"
  close_poll:
    aliases: "end voting | lock_ballot"
    description: "stop accepting votes"
    messages: "no more answers after this | everyone's had their say so shut it | end the mascot poll"
  kudos:
    aliases: "props | shoutout"
    description: "praise a colleague publicly"
    messages: "Tariq saved the demo, he's a legend | big thanks to Mei for the help | give Jo some recognition for that fix"
pull_request_shepherd:
  lgtm:
    aliases: "approve | sign_off"
    description: "the reviewer accepts a change"
    messages: "I've read it all and I'm happy | no objections from me on 412 | thumbs up, nice clean patch"
  approvals:
    aliases: "signoffs | review_status"
    description: "asking who has accepted a change so far"
    messages: "has anyone okayed my patch | how many thumbs up does 412 have | did Ravi sign off yet"
  request_changes:
    aliases: "needs work | nack"
    description: "send a patch back to its author"
    messages: "this can't go in without error handling | bounce it back, the migration is wrong | not acceptable until there are tests"
  merge:
    aliases: "land | ship it"
    description: "put the change into the main branch"
    messages: "all green so land it | get 88 into main | go ahead and merge mine"
  mergeable:
    aliases: "ready | can_it_land"
    description: "whether anything prevents a change from going in"
    messages: "what's keeping 88 from landing | does it conflict with main | why is the green button greyed out"
  rebase:
    aliases: "sync | update_branch"
    description: "replay the work on the newest base"
    messages: "I'm forty commits behind, catch me up | replay my work on top of latest main | rebase 301"
  squash:
    aliases: "fixup | combine commits"
    description: "collapse several commits into one"
    messages: "turn these twelve commits into one | fold the typo fixes together | nobody needs my wip history, flatten it"
  revert:
    aliases: "back out | undo_merge"
    description: "undo a change that already went in"
    messages: "yesterday's patch broke login, take it back out | 290 should never have landed | roll that commit back"
  my_review_queue:
    aliases: "inbox | awaiting me"
    description: "patches waiting for the user to read"
    messages: "whose code am I supposed to look at | is anyone waiting on me | what's in my queue"
diff_reading_companion:
  blame:
    aliases: "annotate | who_wrote"
    description: "find who last changed a line"
    messages: "who put this sleep in here | whose handiwork is line 90 | which commit introduced that condition"
  owners:
    aliases: "maintainers | responsible team"
    description: "who is in charge of a part of the code"
    messages: "which team looks after the parser | who has the final say on the auth folder | owners of this package"
  diff:
    aliases: "changes | show_patch"
    description: "display what was altered"
    messages: "what's different since I last looked | old and new side by side please | which lines did she touch"
  explain:
    aliases: "walkthrough | what does it do"
    description: "the user wants a piece of code described"
    messages: "I don't follow this regex | talk me through the recursive bit | what is this function even doing"
  lint:
    aliases: "style check | warnings"
    description: "report style violations"
    messages: "any unused imports in here | does this break our naming conventions | see what eslint complains about"
  fmt:
    aliases: "autoformat | prettify"
    description: "fix the layout of code automatically"
    messages: "sort the indentation out for me | run prettier over these files | wrap the long lines and tidy the whitespace"
  coverage:
    aliases: "cov | tested_lines"
    description: "how much of the code the tests exercise"
    messages: "which branches never get hit by a test | are we still above eighty percent tested | is the new handler exercised at all"
  retest:
    aliases: "rerun | retry_checks"
    description: "run the checks again"
    messages: "that failure was a fluke, go again | give the suite another spin | kick the red job off once more"
  nit:
    aliases: "minor comment | quibble"
    description: "leave a small optional remark"
    messages: "tiny thing, tell him idx could be called index | not a dealbreaker but note the extra blank line | optional: I'd use single quotes"
bug_triage_commands:
  dupe:
    aliases: "duplicate | same_as"
    description: "mark a ticket as repeating another"
    messages: "this is the same thing as 1042 | already reported last week by Noor | 77 and 81 are one bug, keep the first"
  wontfix:
    aliases: "decline | not planned"
    description: "close a ticket the team chooses not to act on"
    messages: "we're never going to support that browser, close it | out of scope so turn it down | not worth the effort, shut it"
  reopen:
    aliases: "regressed | unclose"
    description: "make a closed ticket active again"
    messages: "the crash from 560 is back | that got closed too early | it wasn't really solved, revive it"
  assign:
    aliases: "delegate | hand_to"
    description: "give a ticket to somebody else"
    messages: "this one's for Petra | let the mobile team handle it | put Yusuf on 902"
  claim:
    aliases: "dibs | assign_me"
    description: "the user takes a ticket themselves"
    messages: "I'll do this one | leave 902 with me | mine"
  assignee:
    aliases: "whose | handler"
    description: "asking who is dealing with a ticket"
    messages: "is anybody on the upload crash | who's got 455 | has someone picked this up"
  repro:
    aliases: "steps | how_to_trigger"
    description: "show how to make a bug happen"
    messages: "how do I get it to crash | what did the reporter click | I need the sequence that triggers it"
  escalate:
    aliases: "bump | raise priority"
    description: "make a ticket more urgent"
    messages: "this is hitting every customer, make it P0 | move it to the top of the pile | way more serious than we rated it"
  stale:
    aliases: "dormant | old_issues"
    description: "tickets with no recent activity"
    messages: "what hasn't been touched in six months | show the ones gathering dust | any bugs we've forgotten about"
site_traffic_analyst:
  realtime:
    aliases: "live | right now"
    description: "visitors on the site at this moment"
    messages: "how many people are on at the moment | anyone browsing as we speak | who's on the homepage this second"
  referrers:
    aliases: "sources | came_from"
    description: "the sites that send visitors"
    messages: "how are people finding us | was that spike from reddit | google versus social this month"
  bounce:
    aliases: "single page visits | bounce_rate"
    description: "share of visitors who leave straight away"
    messages: "how many look at one page and go | do people leave without clicking anything | bounce on the blog"
  dwell:
    aliases: "time on site | how_long"
    description: "how long visitors stay"
    messages: "how many minutes does a typical visit last | do readers linger on the guides | average session length"
  geo:
    aliases: "countries | visitor_location"
    description: "where in the world the audience is"
    messages: "do we get many readers in brazil | which cities are biggest for us | europe compared with asia"
  devices:
    aliases: "platforms | tech"
    description: "the hardware and browsers visitors use"
    messages: "phone or laptop mostly | does anyone still come on firefox | what share is ipad"
  top_pages:
    aliases: "popular | best content"
    description: "the most viewed content"
    messages: "which article got read the most | our ten biggest hits this year | what are people looking at more than anything"
  goals:
    aliases: "conversions | completions"
    description: "see how often tracked actions were completed"
    messages: "how many signed up last week | did anyone finish the demo form | numbers on the goals"
  add_goal:
    aliases: "track action | new_conversion"
    description: "start counting an action as a success"
    messages: "start counting brochure downloads | treat reaching the thank you screen as a conversion | I want clicks on that button tracked from now on"
product_metrics_copilot:
  dau:
    aliases: "actives | daily_users"
    description: "how many people use the product each day"
    messages: "how many opened the app yesterday | unique logins per day this week | what was tuesday's active count"
  churn:
    aliases: "attrition | lost customers"
    description: "the rate at which customers leave"
    messages: "how many cancelled in may | are we losing more subscribers than usual | what share walked away last quarter"
  funnel:
    aliases: "dropoff | step_conversion"
    description: "where users give up in a sequence of steps"
    messages: "which onboarding screen do they quit on | from signup to first upload, how many survive each stage | where's the leak in checkout"
  mrr:
    aliases: "recurring revenue | monthly_income"
    description: "subscription income per month"
    messages: "what do the plans bring in each month | have we passed fifty grand a month | current subscription revenue"
  nps:
    aliases: "promoters | satisfaction"
    description: "the would-you-recommend score"
    messages: "would our users recommend us | how many detractors in the last survey | are customers happier than in spring"
  experiments:
    aliases: "running tests | list_ab"
    description: "show the trials under way"
    messages: "what are we split testing at the moment | any trials live on pricing | list the experiments"
  start_experiment:
    aliases: "launch test | new_ab"
    description: "begin comparing variants"
    messages: "show half of them the green button | try the short form on ten percent | pit the new headline against the old"
  stop_experiment:
    aliases: "kill test | end_ab"
    description: "end a running trial"
    messages: "variant B is hurting us, pull it | put everybody back on control | we have enough data, halt the trial"
  significance:
    aliases: "p value | is_it_real"
    description: "whether a measured difference could be chance"
    messages: "is that two percent lift just noise | can I trust this result | could B be ahead by luck"
bi_dashboard_helper:
  drilldown:
    aliases: "breakdown | split_by"
    description: "divide a figure into its parts"
    messages: "now per region | split that by product line | what makes up the big bar"
  yoy:
    aliases: "versus last year | annual_change"
    description: "compare with the same period a year earlier"
    messages: "how does that stack up against last june | better or worse than twelve months ago | put the previous year beside it"
  forecast:
    aliases: "project | predict"
    description: "estimate future values"
    messages: "where will we be by december | extend the line another quarter | at this pace what do we end on"
  freshness:
    aliases: "last updated | data_age"
    description: "asking how recent the data is"
    messages: "does this include this morning's orders | when did the numbers last load | how old are these figures"
  refresh:
    aliases: "reload | update_now"
    description: "fetch the latest data"
    messages: "pull in the newest numbers | run the query again | this is yesterday's, get me current"
  lineage:
    aliases: "provenance | data source"
    description: "where a figure comes from"
    messages: "which table feeds this tile | is that from the warehouse or the crm | trace this number upstream"
  export:
    aliases: "download | to_csv"
    description: "save the data as a file"
    messages: "I need this in excel | give me the raw rows as a csv | make a pdf of the board"
  subscribe:
    aliases: "recurring report | email_me"
    description: "receive a report regularly"
    messages: "send me this every monday | I'd like it in my inbox monthly | put me on the daily mailout"
  unsubscribe:
    aliases: "stop report | no_more_emails"
    description: "stop receiving a regular report"
    messages: "I never open the monday email, stop it | take me off that mailout | enough with the daily pdf"
sheet_grid_commands:
  freeze:
    aliases: "sticky header | lock_panes"
    description: "keep rows or columns in view while scrolling"
    messages: "the headings vanish when I scroll | keep column A on screen | top row should stay put"
  unfreeze:
    aliases: "release panes | unstick"
    description: "let fixed rows scroll again"
    messages: "let the header scroll away like the rest | three rows are stuck at the top and I don't want that | unfreeze everything"
  sort:
    aliases: "order by | arrange"
    description: "put rows in order"
    messages: "biggest first | surnames a to z | oldest entries at the bottom"
  filter:
    aliases: "only show | narrow_rows"
    description: "display just the rows meeting a condition"
    messages: "only the ones from Leeds | I just want to see amounts over 500 | hide everything that's marked done"
  clear_filter:
    aliases: "show all | reset_view"
    description: "bring back rows hidden by a condition"
    messages: "let me see every row again | not just Leeds now, the whole lot | take the filter off"
  dedupe:
    aliases: "uniques | remove repeats"
    description: "delete repeated rows"
    messages: "some people are in here twice | keep one line per email address | strip out the copies"
  transpose:
    aliases: "flip axes | rows_to_columns"
    description: "swap rows and columns"
    messages: "months should go across instead of down | turn this table on its side | make that vertical list horizontal"
  split:
    aliases: "text to columns | separate"
    description: "break one column into several"
    messages: "first and last names need their own cells | break it at every comma | pull the postcode apart from the street"
  autofit:
    aliases: "widen | column_width"
    description: "size columns to their contents"
    messages: "the words are getting cut off | column C is too narrow to read | make each one as wide as it needs"
sheet_formula_coach:
  vlookup:
    aliases: "xlookup | match_tables"
    description: "fetch a value from another table by key"
    messages: "bring each item's price over from the other tab | I have ids here and names there and need them paired | fill in the region using the store code"
  countif:
    aliases: "tally | count matching"
    description: "count cells that meet a condition"
    messages: "how many rows say late | number of scores above seventy | how often does Smith appear in B"
  pivot:
    aliases: "crosstab | summary_table"
    description: "build a grouped summary"
    messages: "totals by rep down the side and month across the top | roll these up per category | make a pivot from this"
  concat:
    aliases: "join text | glue"
    description: "combine text from several cells"
    messages: "put forename and surname together with a space | one address line out of D E and F | stick the prefix onto each code"
  show_formula:
    aliases: "inspect | behind the cell"
    description: "see how a cell is worked out"
    messages: "what's behind the number in G4 | is that typed in or computed | let me see what produces this total"
  fix_formula:
    aliases: "debug | cell_error"
    description: "a cell gives an error and needs repair"
    messages: "I'm getting #REF everywhere | it says circular reference | H2 shows div zero, help"
  protect:
    aliases: "lock cells | read_only"
    description: "stop others editing a range"
    messages: "people keep typing over my totals | nobody but me should alter this tab | lock B2 to B40"
  unprotect:
    aliases: "unlock | allow_edits"
    description: "make a locked range editable"
    messages: "let the others type in this tab again | take the lock off the totals | open those cells up for editing"
  dropdown:
    aliases: "picklist | validation"
    description: "limit a cell to a set of choices"
    messages: "they should only be able to pick low medium or high | little menu of departments in each cell | no free typing here, just yes or no"
hiker_topo_navigator:
  whereami:
    aliases: "locate | grid ref"
    description: "the walker's present position"
    messages: "fog's come down and I'm lost | give me my coordinates | which side of the ridge is this"
  altitude:
    aliases: "elevation | how_high"
    description: "current height above sea level"
    messages: "how high up am I | are we above two thousand metres yet | height of this spot"
  ascent_left:
    aliases: "climb remaining | still_to_climb"
    description: "how much uphill is still ahead"
    messages: "how much more up is there | please say the climbing's nearly over | vertical metres between me and the top"
  ascent_done:
    aliases: "gain so far | climbed"
    description: "how much uphill has been covered"
    messages: "how much have we climbed since breakfast | my gain so far | vertical metres in the legs today"
  bearing:
    aliases: "heading | compass"
    description: "the direction to a point"
    messages: "which way is the hut | how many degrees to the col | point me at the trig pillar"
  backtrack:
    aliases: "retrace | way_back"
    description: "return along the path already walked"
    messages: "take me down the way I came | we're turning round, follow our own steps | reverse my trail to the start"
  waypoint:
    aliases: "drop pin | mark_spot"
    description: "save the current place"
    messages: "remember this junction | mark here as where I stashed my pack | drop a flag on this boulder"
  waypoints:
    aliases: "my pins | saved_places"
    description: "list the places the user saved"
    messages: "which spots have I marked | show the flags I dropped yesterday | all my waypoints"
  peak_id:
    aliases: "skyline | name that mountain"
    description: "identify a summit in view"
    messages: "what's the pointy one to the north | is that Tryfan over there | name the snowy thing across the valley"
backpacking_map_planner:
  water:
    aliases: "springs | refill_points"
    description: "places to fill up along the trail"
    messages: "my bottles are nearly empty | any streams after the pass | next reliable spring"
  shelters:
    aliases: "huts | bothies"
    description: "roofed places along the route"
    messages: "somewhere with a roof near mile twelve | is there a bothy in this glen | closest lean-to"
  bailout:
    aliases: "escape route | early_exit"
    description: "ways to cut a walk short"
    messages: "if my knee goes where can I get off the ridge | quickest way down to a road from halfway | can we quit after day two"
  download_map:
    aliases: "offline | cache_area"
    description: "store an area for use without signal"
    messages: "there's no reception up there so put it on my phone | save the Cairngorms for offline | grab the tiles along this route"
  my_downloads:
    aliases: "stored areas | offline_list"
    description: "see which areas are already stored"
    messages: "which regions have I got on the phone | did Snowdonia finish saving | what will work without signal right now"
  delete_map:
    aliases: "free space | remove_area"
    description: "remove a stored area"
    messages: "I'm done with the Peaks, wipe it | those tiles are eating my storage | get rid of last summer's regions"
  gpx_import:
    aliases: "load track | upload"
    description: "bring in a route file"
    messages: "a friend sent me her track, open it | load the file from the club website | pull in the route off my old handheld"
  gpx_export:
    aliases: "send track | save_file"
    description: "get a route out as a file"
    messages: "I want this on my garmin | make a file I can pass to Rob | save the loop out for another app"
  legend:
    aliases: "key | symbols"
    description: "what a marking on the map means"
    messages: "what's the green dashed line | little blue tufts mean what | there's a triangle with a dot in it"
prose_polish_commands:
  shorten:
    aliases: "trim | condense"
    description: "make a passage briefer"
    messages: "this has to fit in fifty words | too waffly, cut it down | lose about a third"
  expand:
    aliases: "elaborate | lengthen"
    description: "add more to a passage"
    messages: "flesh out the second point | it's a bit thin, say more | turn this note into a full paragraph"
  tone:
    aliases: "how it sounds | tone_check"
    description: "asking how the writing comes across"
    messages: "do I sound rude | would you read this as passive aggressive | how does it come across"
  formalize:
    aliases: "professional | polish_register"
    description: "rewrite in a more official style"
    messages: "make it fit for a judge to read | too chatty for the board, fix that | take out the slang"
  readability:
    aliases: "grade level | flesch"
    description: "measure how hard the text is"
    messages: "could a twelve year old follow this | how dense is my writing | what school grade is it pitched at"
  simplify:
    aliases: "plain english | eli5"
    description: "rewrite in easier language"
    messages: "redo it so a child gets it | swap the jargon for everyday words | dumb it down"
  proofread:
    aliases: "typos | spellcheck"
    description: "look for mistakes"
    messages: "any slips before I send it | go over my commas and spelling | catch whatever I mistyped"
  wc:
    aliases: "length | word_count"
    description: "how long the text is"
    messages: "am I under 800 yet | how many words is that | characters including spaces"
  thesaurus:
    aliases: "synonyms | another word"
    description: "alternatives to a word"
    messages: "something other than nice | I've used important four times, options | a stronger way to say walked"
novel_drafting_desk:
  sprint:
    aliases: "word war | start_session"
    description: "begin a burst of focused writing"
    messages: "let's do twenty minutes flat out | race me to five hundred words | I'm ready for a heads-down burst"
  target:
    aliases: "quota | my_goal"
    description: "see the daily writing goal"
    messages: "how much am I meant to write each day | what did I commit to | tell me my target"
  set_target:
    aliases: "change quota | new_goal"
    description: "change the daily writing goal"
    messages: "make it a thousand a day | two thousand is killing me, halve it | I'll aim for three pages from now on"
  streak:
    aliases: "chain | days running"
    description: "consecutive days of writing"
    messages: "how many days in a row have I written | did skipping sunday break my run | longest unbroken stretch"
  namegen:
    aliases: "name ideas | christen"
    description: "invent a name for a character or place"
    messages: "what do I call a victorian undertaker | my fishing village needs something cornish sounding | five surnames for a villain"
  continuity:
    aliases: "plot holes | consistency_check"
    description: "find contradictions in the story"
    messages: "do her eyes change colour between chapters | I think he's in two places on the same night | does anyone speak after they've died"
  snapshot:
    aliases: "checkpoint | save_version"
    description: "keep a copy of the draft as it stands"
    messages: "keep a copy before I butcher this | preserve the chapter as it is now | save this as draft two"
  restore:
    aliases: "rollback | old version"
    description: "go back to an earlier draft"
    messages: "tuesday's opening was better, bring it back | I regret cutting the funeral scene | return to draft one"
  compile_to_ebook:
    aliases: "epub | build"
    description: "assemble the manuscript into a readable file"
    messages: "stitch the chapters into something for a kindle | my beta readers want an epub | bundle it all for an e-reader"
citation_manager_chat:
  cite:
    aliases: "insert reference | add_citation"
    description: "credit a source at this point in the text"
    messages: "attribute this sentence to Okafor 2019 | footnote here for page 44 of the Lund book | that claim is from the Nature piece, mark it"
  bib:
    aliases: "works cited | reference_list"
    description: "generate the list of sources"
    messages: "build the list that goes at the end | I need my references page | print everything I quoted alphabetically"
  style:
    aliases: "current format | which_style"
    description: "asking which referencing convention is in use"
    messages: "is this document in APA or Harvard | what convention am I on | which style is set"
  switch_style:
    aliases: "reformat | change_format"
    description: "change the referencing convention"
    messages: "the journal wants Vancouver | redo them all as Chicago | go from numbers to author-date"
  doi:
    aliases: "identifier | permanent link"
    description: "find a paper's persistent identifier"
    messages: "what's the 10 dot something code for this article | I need its permanent identifier | doi for the Chen study"
  retractions:
    aliases: "withdrawn | retraction_check"
    description: "whether any sources have been withdrawn"
    messages: "has a journal pulled anything I rely on | was the stem cell paper withdrawn | make sure none of these got struck from the record"
  cited_by:
    aliases: "citing papers | impact"
    description: "later work that refers to a paper"
    messages: "who has built on this study | how many others reference it | newer articles that mention Lund"
  plagiarism:
    aliases: "originality | similarity"
    description: "check for text copied from elsewhere"
    messages: "is my paragraph too close to the source | will turnitin flag this | did I lift anything by accident"
  pdf:
    aliases: "full text | open_paper"
    description: "open the whole article"
    messages: "I want to read more than the abstract | bring up the actual paper | open my copy of Okafor"
vector_canvas_commands:
  align:
    aliases: "line up | snap_edges"
    description: "put objects on a common edge or centre"
    messages: "their left edges should match | centre the logo on the card | get these on the same baseline"
  distribute:
    aliases: "even spacing | space_out"
    description: "make the gaps between objects equal"
    messages: "same gap between all five | the icons are bunched at one end | spread them evenly"
  group:
    aliases: "bundle | combine_layers"
    description: "treat several objects as one"
    messages: "I want these to move together | tie the label to its box | make the three shapes one unit"
  ungroup:
    aliases: "break apart | separate"
    description: "split a bundle into its objects"
    messages: "I need to drag the pieces individually | take this cluster apart | they all move at once and shouldn't"
  eyedropper:
    aliases: "sample colour | get_hex"
    description: "read the colour of something"
    messages: "what exact blue is that | hex of the background | tell me the shade on her scarf"
  fill:
    aliases: "recolour | paint"
    description: "set the colour of a shape"
    messages: "make the circle coral | that box should be navy | paint the inside black"
  opacity:
    aliases: "alpha | transparency"
    description: "change how see-through something is"
    messages: "let the photo show through a bit | fade the watermark to thirty percent | make it fully solid"
  bring_to_front:
    aliases: "raise | top layer"
    description: "move an object above the others"
    messages: "the title is hidden behind the picture | star on top of everything | this should overlap the rest"
  kerning:
    aliases: "tracking | letter_spacing"
    description: "adjust the space between letters"
    messages: "the A and V are too far apart | let the characters breathe | tighten up the letters in the heading"
design_system_librarian:
  palette:
    aliases: "brand colours | swatches"
    description: "show the approved colours"
    messages: "which greens are we allowed | what's our official red | show the swatches"
  contrast:
    aliases: "wcag | legibility_check"
    description: "whether text stands out enough from its background"
    messages: "is grey on white readable enough | does yellow on teal pass AA | will low vision users make out this label"
  fonts:
    aliases: "typefaces | typography"
    description: "the lettering the brand uses"
    messages: "what do we set headings in | is it Inter or Helvetica for body copy | which weights are approved"
  redlines:
    aliases: "specs | measurements"
    description: "sizes and spacing for developers"
    messages: "how many pixels of padding on the card | what's the corner radius there | dimensions of the modal for the devs"
  component:
    aliases: "find widget | library_lookup"
    description: "look up an existing reusable element"
    messages: "do we already have a date picker | show me our toggle | is there a standard tooltip"
  propose_component:
    aliases: "request widget | suggest_addition"
    description: "ask for a new reusable element"
    messages: "we really ought to have a stepper | please add a carousel to the kit | I drew a tag input that should become official"
  proposal_status:
    aliases: "request progress | was it accepted"
    description: "what became of a suggested addition"
    messages: "any news on the stepper I suggested | did my carousel get accepted | still waiting to hear about that tag input"
  deprecate:
    aliases: "retire | sunset"
    description: "mark an element as no longer to be used"
    messages: "nobody should use the old navbar from now on | phase out the v1 button | flag those tabs as legacy"
  changelog:
    aliases: "whats new | release_notes"
    description: "recent changes to the library"
    messages: "what's different in version 4 | did anything get updated while I was away | latest edits to the kit"
stream_chat_moderator:
  ban:
    aliases: "perma | block_viewer"
    description: "remove a viewer for good"
    messages: "get rid of toadlord99 forever | that guy is never coming back in here | he's had his last chance, out permanently"
  unban:
    aliases: "pardon | lift_block"
    description: "allow a removed viewer back"
    messages: "let mossy back in, she apologised | I removed the wrong person, undo it | give him a second chance"
  banlist:
    aliases: "blocked users | who_is_banned"
    description: "see the viewers who were removed"
    messages: "who have we thrown out | is toadlord still barred | everyone blocked this month"
  timeout:
    aliases: "temp mute | cool off"
    description: "silence one viewer briefly"
    messages: "shut pixelpete up for ten minutes | she needs a short break from typing | sit him out for a bit"
  slowmode:
    aliases: "throttle | rate_limit"
    description: "limit how often everyone can post"
    messages: "it's scrolling too fast to read | one message each per thirty seconds | calm the pace down for everybody"
  subonly:
    aliases: "members chat | restrict_to_subs"
    description: "let only paying supporters post"
    messages: "just paying members can talk now | lock out anyone who isn't subscribed | supporters get the floor, nobody else"
  purge:
    aliases: "clear | wipe_chat"
    description: "erase the messages on screen"
    messages: "wipe all of that off the screen | delete everything posted so far | blank slate please"
  permit:
    aliases: "allow link | whitelist_once"
    description: "let a viewer post a link"
    messages: "let juno share her url | he can drop his art page this once | don't zap the next link from kai"
  rules:
    aliases: "guidelines | conduct"
    description: "asking what is allowed in chat"
    messages: "is swearing ok here | are spoilers allowed | what would get me thrown out"
stream_viewer_commands:
  uptime:
    aliases: "live for | stream_length"
    description: "how long the broadcast has been running"
    messages: "when did she go live | has he been on for hours | how much have I missed"
  followage:
    aliases: "fan since | follow_date"
    description: "how long the viewer has followed"
    messages: "when did I first hit the heart | have I been a fan for a year yet | how long have I been following"
  lurk:
    aliases: "afk | watching quietly"
    description: "the viewer will stay but not talk"
    messages: "gonna keep you on in the background | going quiet while I study | here but not typing for a while"
  unlurk:
    aliases: "back | returned"
    description: "the viewer is active again"
    messages: "ok I'm back | done studying, hello again chat | emerging from the shadows"
  clip:
    aliases: "capture | save_moment"
    description: "save the last few seconds"
    messages: "omg somebody save that | grab the last thirty seconds | that jump has to be kept forever"
  points:
    aliases: "coins | my_stash"
    description: "see the viewer's loyalty currency"
    messages: "how many acorns have I got | what have I racked up from watching | my points"
  redeem:
    aliases: "spend | claim_reward"
    description: "use loyalty currency on a reward"
    messages: "spend 500 to make him wear the hat | I'll trade my acorns for an emote | cash in for a hydrate"
  specs:
    aliases: "rig | gear"
    description: "the streamer's equipment"
    messages: "what mic is that | which graphics card does she run | love the keyboard, what brand"
  socials:
    aliases: "links | other_platforms"
    description: "where else to find the streamer"
    messages: "is he on instagram | got a discord | where's the youtube"
broadcaster_control_room:
  raid:
    aliases: "send viewers | host"
    description: "pass the audience to another channel"
    messages: "I'm done, take everyone over to Lumi | let's all go surprise crabcake | ship my crowd to someone small"
  shoutout:
    aliases: "so | plug_creator"
    description: "recommend another creator in chat"
    messages: "tell everybody to follow Lumi | give my friend's channel a plug | post some love for inkwell and her page"
  brb:
    aliases: "break screen | away_scene"
    description: "show the intermission screen"
    messages: "need the loo, cover for me | someone's at the door, put the holding card up | stepping away for five"
  title:
    aliases: "current headline | show_title"
    description: "see what the broadcast is called"
    messages: "what's today's stream called | does it still say day 3 | read me the title"
  set_title:
    aliases: "rename | change headline"
    description: "change what the broadcast is called"
    messages: "call it no-hit run attempt 40 | it should say cosy sunday building | rename this to finale night"
  giveaway:
    aliases: "raffle | open_entries"
    description: "start a prize draw"
    messages: "I've got a spare game key for somebody, open entries | let people sign up to win the hoodie | start a raffle"
  pick_winner:
    aliases: "draw | choose entrant"
    description: "select who gets the prize"
    messages: "pull a name from the hat | entries are in, who gets the hoodie | drumroll, choose someone"
  bitrate:
    aliases: "stream health | dropped_frames"
    description: "quality of the outgoing video connection"
    messages: "they say I'm buffering, am I | is my upload holding steady | how many kbps am I pushing"
  viewers:
    aliases: "audience | headcount"
    description: "how many are watching"
    messages: "how many are tuned in | did we break a hundred | is anybody out there watching"
email_campaign_commands:
  blast:
    aliases: "send now | launch_campaign"
    description: "mail the campaign to the audience"
    messages: "fire it off to the whole list | the spring promo can go out now | send to all nine thousand"
  test_send:
    aliases: "proof | preview_to_me"
    description: "mail a trial copy to yourself"
    messages: "let me see it in my own inbox first | just one copy to me and Dana | dry run to my address"
  abort:
    aliases: "halt | cancel_send"
    description: "stop a mailing under way"
    messages: "wrong price in it, stop stop | don't let the rest go out | pull tonight's mailing"
  opens:
    aliases: "open rate | reads"
    description: "how many recipients viewed the mail"
    messages: "did anybody read tuesday's | what share even looked at it | opens on the welcome note"
  ctr:
    aliases: "clicks | click_through"
    description: "how many followed a link"
    messages: "how many tapped the button | did they go through to the shop | which link got pressed most"
  bounces:
    aliases: "undelivered | failed_addresses"
    description: "mail that could not be delivered"
    messages: "how many never arrived | which addresses were dead | any come back as mailbox full"
  unsubs:
    aliases: "opt outs | list_loss"
    description: "see who left the mailing list"
    messages: "how many did we lose after that one | who opted out this week | did the joke drive people off the list"
  suppress:
    aliases: "do not mail | exclude_contact"
    description: "never mail a given contact again"
    messages: "Mr Alvarez asked us to stop writing to him | make sure this address gets nothing more | block our competitor's staff from all mailings"
  segment:
    aliases: "audience slice | make_group"
    description: "define a subset of contacts"
    messages: "gather everyone who bought twice | make a group of the Scottish customers | carve out those inactive since january"
