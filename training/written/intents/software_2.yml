prepaid_sim_carrier:
  data_left:
    aliases: "remaining allowance | gb_balance"
    description: "how much mobile internet is still available"
    messages: "how many gigs have i still got | am i about to run out | data left | is there enough in my bundle to stream the match | what remains of the 20GB"
  data_used:
    aliases: "consumption | usage_history"
    description: "how much mobile internet has been consumed"
    messages: "how many gigs did i get through last week | where did my whole bundle go | data used yesterday | what have I burned since the 1st | show my daily megabytes"
  topup:
    aliases: "recharge | add_credit"
    description: "Put credit on the SIM"
    messages: "stick a tenner on | i have a voucher from the corner shop to load | topup 20 | recharge this sim | i'm at zero, add fifteen"
  bundle_expiry:
    aliases: "valid until | pack_end_date"
    description: "asking when the current pack runs out"
    messages: "what day does my pack end | is it still valid on sunday | when does the bundle expire | how long until my 30 days are up | do these gigs vanish at midnight"
  port_in:
    aliases: "keep my number | switch_to_us"
    description: "the user wants to bring a number from another network"
    messages: "i'm coming from vodafone and want the same number | here's the code my old network gave me | port my number in | bring my digits across to this sim | joining you but I've had this number ten years and can't lose it"
  port_status:
    aliases: "transfer progress | number_moved_yet"
    description: "progress of a number move that is under way"
    messages: "has my number come across yet | gave you the code on tuesday and i'm still on the temporary one | port status | is the switch going through today | how far along is the move from O2"
  pac:
    aliases: "port_out | leaving code"
    description: "get the code for taking a number to another network"
    messages: "i'm off to another provider and taking my number | give me my pac | my new network wants a code from you | release my number please | what do I need so Three can take over this line"
  puk:
    aliases: "sim blocked | unblock_code"
    description: "the SIM is locked after wrong codes"
    messages: "got the sim pin wrong three times | it wants an eight digit unblocking code | need my puk | my kid mashed the keypad and now it says sim locked | ten attempts remaining before the sim is disabled, help"
  coverage:
    aliases: "signal map | network_reach"
    description: "asking whether the network serves an area"
    messages: "do you have 5g in hexham | moving to a farm, will i get reception there | coverage map | is the valley served by your masts | what would it be like indoors at LS6"
  no_signal:
    aliases: "service lost | network_fault"
    description: "a report that the handset cannot reach the network"
    messages: "zero bars since breakfast | phone says sos only | no signal at home today | it's just searching and searching | is a mast down, I normally get full reception here"
  esim:
    aliases: "digital sim | qr_activation"
    description: "Move the line to an embedded SIM"
    messages: "my new phone has no tray | send me the qr code to activate | switch me to esim | can I ditch the plastic chip | want the downloadable kind instead"

fibre_broadband_care:
  can_i_get_it:
    aliases: "availability | address_check"
    description: "asking whether a property can be connected"
    messages: "do you serve 14 mill lane | has fibre reached our village | can i get it in a third floor flat | check my postcode | they dug up our street last month so are we eligible now"
  book_engineer:
    aliases: "technician visit | schedule_install"
    description: "Arrange for someone to come to the home"
    messages: "send someone out to look at the wall box | i need a slot for the installation | book an engineer | can a technician come saturday | I'd like a person to come and run the cable"
  engineer_eta:
    aliases: "where is the tech | arrival_time"
    description: "when the expected technician will arrive"
    messages: "it's nearly one and nobody has turned up | is the van close | engineer eta | am I next on his round | what time is your guy getting here"
  move_visit:
    aliases: "reschedule | change_appointment"
    description: "change the date of a technician's appointment"
    messages: "i won't be in thursday can we do friday | make it the afternoon instead | move my visit | push the install back a week | something came up, need a different day for the technician"
  my_speed:
    aliases: "package rate | contracted_mbps"
    description: "the rate the customer's package promises"
    messages: "how many megs am i paying for | is mine the 150 or the 500 | what's my speed meant to be | guaranteed minimum on my package | what upload comes with my deal"
  slow:
    aliases: "poor speed | buffering_complaint"
    description: "the connection works but is sluggish"
    messages: "netflix buffers every evening | only getting 8 meg on a cable | internet is so slow | pages take forever to load | a small download took all night"
  go_faster:
    aliases: "upgrade_speed | bigger package"
    description: "the customer wants a higher tier"
    messages: "put me on gigabit | i'd like the 900 package | upgrade me to something faster | five of us here now so bump us up a tier | happy to pay more for extra megs"
  line_dead:
    aliases: "no internet | total_loss"
    description: "there is no connection at all"
    messages: "red LOS light and nothing works | we've been offline since six | the line is dead | not one device can get on the internet | a digger went through the cable outside"
  contract_end:
    aliases: "minimum term | tied_in_until"
    description: "the date the commitment finishes"
    messages: "how long am i tied in | when are my 18 months up | contract end date | what month am I free to leave | am i past the minimum term"
  exit_fee:
    aliases: "early termination charge | cost_to_leave"
    description: "what it would cost to leave early"
    messages: "what would i owe if i quit now | is there a penalty for leaving in march | how much is the exit fee | price to buy out the last five months | do you charge for breaking the deal"

home_router_companion:
  wifi_password:
    aliases: "show key | whats_the_code"
    description: "tell the user the current wireless key"
    messages: "what do i type to get the new tablet on | show the network key | forgot the wifi password | remind me of our passphrase | read out the code so I can join the telly"
  change_password:
    aliases: "new key | set_passphrase"
    description: "Replace the wireless key"
    messages: "the neighbour knows our key so i want a new one | set the passphrase to purple otter 9 | change the wifi password | make the code something easier to type | old lodger can still join, give us a different secret"
  rename_network:
    aliases: "ssid | change_wifi_name"
    description: "alter the name that devices see"
    messages: "call it Casa Lopez | i don't want it showing as HUB-7F2A | rename the network | new ssid please | make it appear as Upstairs in the list"
  devices:
    aliases: "who is connected | client_list"
    description: "see what is on the network"
    messages: "who's on my wifi | is the xbox online right now | list devices | how many things are connected | any strangers using our internet"
  pause_device:
    aliases: "cut off | block_client"
    description: "the user wants internet stopped for one gadget"
    messages: "cut the xbox off | no internet for ella's ipad until homework is done | pause that device | boot the unknown laptop | take the kids offline"
  unpause:
    aliases: "restore_access | let back on"
    description: "give internet back to a gadget that was stopped"
    messages: "ok ella can go online again | let the xbox back on | unpause everything | chores are done, lift the ban | that laptop I blocked turned out to be mine"
  reboot:
    aliases: "restart | power_cycle"
    description: "Restart the router, keeping its settings"
    messages: "turn it off and on again | give the hub a quick restart | reboot please | power cycle the upstairs unit | bounce the box"
  factory_reset:
    aliases: "wipe settings | restore_defaults"
    description: "erase all configuration"
    messages: "i'm selling it so wipe everything | back to how it came out of the box | factory reset | clear all my settings and start over | erase the whole config"
  placement:
    aliases: "where to put it | position_advice"
    description: "advice on where the units should stand"
    messages: "is behind the tv a bad spot | how far apart should the nodes be | placement tips | landing or hallway for the second one | would it be ok in a cupboard"
  lights:
    aliases: "led meaning | status_colour"
    description: "what an indicator colour means"
    messages: "what does blinking amber mean | it's solid purple is that good | explain the lights | should the front be white or blue | two green flashes then a pause?"

mirrorless_camera_guide:
  blurry:
    aliases: "soft photos | focus_problem"
    description: "pictures are coming out unsharp"
    messages: "nothing i shoot is sharp | the fence is crisp but her face is mush | why are they all blurry | autofocus keeps missing | every indoor shot has smeared edges"
  bokeh:
    aliases: "background blur | shallow_depth"
    description: "how to get a deliberately soft background"
    messages: "how do i get that creamy look behind people | i want the subject to pop and the rest to melt away | more bokeh | what f stop turns fairy lights into big circles | make the backdrop go soft on purpose"
  night_settings:
    aliases: "low light | astro_tips"
    description: "advice for shooting in the dark"
    messages: "how do i capture the milky way | what iso for a candlelit room | settings for night streets | trying for the aurora later | exposure for fireworks"
  shots_left:
    aliases: "card space | remaining_frames"
    description: "how many more pictures fit on the card"
    messages: "is the card nearly full | how many more raws will fit | shots left | room for another 300 photos? | how much video can I still record on this sd"
  shutter_count:
    aliases: "actuations | lifetime_frames"
    description: "the total number of pictures the body has ever taken"
    messages: "how many photos has this body taken in its life | buyer is asking about actuations | check shutter count | what's the mileage on this camera | total clicks since new"
  format_card:
    aliases: "wipe sd | erase_all"
    description: "Erase the memory card"
    messages: "wipe the sd | they're all copied so clear everything off | format slot 2 | I want the memory blank before the wedding | erase all images and start fresh"
  will_it_fit:
    aliases: "lens compatibility | mount_check"
    description: "asking whether a given lens works on the body"
    messages: "can i use my dad's old nikkor on this | does the sigma 56 need an adapter | will EF glass fit | is a full frame zoom compatible | does that tamron work with my mount"
  which_lens:
    aliases: "glass recommendation | what_to_buy"
    description: "the user wants a lens suggested for a purpose"
    messages: "what should i buy for birds | 35 or 50 for street | recommend a lens for portraits | something wide for interiors under 500 | good glass for insects close up"
  firmware:
    aliases: "software version | installed_version"
    description: "see which software the camera is running"
    messages: "what version is this body on | am i running 2.1 | show firmware | is my software the latest | where do I see the installed build number"
  update_firmware:
    aliases: "install new version | flash_camera"
    description: "put newer software on the camera"
    messages: "get me onto 3.0 | i downloaded the dat file now what | update the firmware | install the release with bird detection | walk me through flashing the body"

camera_drone_copilot:
  rth:
    aliases: "return_home | come back"
    description: "Bring the drone back to where it launched"
    messages: "come back to me | i've lost sight of it, bring it in | rth now | head to the launch point | get it back over here before the gulls do"
  land:
    aliases: "touch down | descend_here"
    description: "set the drone down where it is"
    messages: "put it down right there | drop onto the grass below and cut the motors | land it now | get on the ground this second | descend all the way where you are"
  set_home:
    aliases: "update home point | new_return_spot"
    description: "change the place the drone returns to"
    messages: "i've walked up the hill so use this as the return spot | make the boat the new base | set home here | use the controller's position as the starting point from now on | remember this field as where to come back to"
  altitude:
    aliases: "how high | current_height"
    description: "the drone's present height"
    messages: "how high is it | metres above the ground right now | current altitude please | are we over 100 yet | read me the height"
  height_rules:
    aliases: "legal ceiling | max_allowed"
    description: "asking how high the law lets a drone go"
    messages: "is 150 metres legal | how far up am i allowed | what are the height rules | does the 400 foot limit count from the cliff top | what ceiling does the law set for hobbyists"
  no_fly:
    aliases: "restricted zones | airspace_check"
    description: "whether a location is off limits"
    messages: "can i launch in this park | there's a prison nearby is that a problem | show no fly zones | is the beach restricted | am I permitted over the stadium"
  battery:
    aliases: "charge level | time_remaining"
    description: "how much power remains"
    messages: "how many more minutes can it stay up | what percent are we at | battery check | enough juice for another lap? | is the pack getting low"
  battery_care:
    aliases: "storage advice | pack_maintenance"
    description: "advice on keeping the packs healthy"
    messages: "should i store them full over winter | is it bad to charge while still warm | battery care tips | how do I make lipos last for years | ok to leave the packs in a cold shed"
  follow_me:
    aliases: "track subject | active_track"
    description: "the user wants the drone to keep up with them"
    messages: "stay behind me while i cycle | keep me in frame as i run | follow me | tail my kayak | lock on and chase me down the slope"
  drifting:
    aliases: "unstable hover | wont_hold_position"
    description: "the drone does not stay still"
    messages: "it slides left with my hands off the sticks | wanders in circles when hovering | keeps drifting | won't hold its spot even in still air | creeps backward on its own"

video_doorbell_help:
  live:
    aliases: "show door | view_now"
    description: "see the camera's picture at this moment"
    messages: "who's outside | show me the porch | live view | is the parcel still on the step | put the front camera on screen"
  clips:
    aliases: "recordings | event_history"
    description: "watch something recorded earlier"
    messages: "who came by at three | play back last night | show today's clips | did anyone ring while we were out | find the bit where the courier left the box"
  save_clip:
    aliases: "download video | export_recording"
    description: "Keep a copy of a recording"
    messages: "police want a copy of that footage | download the fox one to my phone | save this clip | i need yesterday's video as an mp4 | keep that one forever"
  delete_clip:
    aliases: "erase recording | remove_event"
    description: "the user wants a recording erased"
    messages: "get rid of the one of me in my dressing gown | wipe everything from saturday | delete that clip | erase all the footage | I don't want my wife seeing the present arrive, bin that video"
  how_long_kept:
    aliases: "retention | storage_period"
    description: "asking when recordings expire"
    messages: "do videos disappear after 30 days | when does old footage get overwritten | how long are they kept | what's the retention on the basic tier | will today's recordings still be there at christmas"
  too_many_alerts:
    aliases: "false triggers | over_sensitive"
    description: "the doorbell notifies for things that do not matter"
    messages: "every passing bus sets it off | my phone buzzes whenever the tree moves | way too many alerts | sixty pings today and all of them the cat | it thinks shadows are people"
  missed_alerts:
    aliases: "no notifications | not_detecting"
    description: "the doorbell fails to notify when someone comes"
    messages: "postman came and my phone stayed silent | people walk right up and it doesn't notice | not getting alerts | I only find out about visitors hours later | no ping when the button is pressed"
  privacy_zone:
    aliases: "mask area | block_out"
    description: "Hide part of the picture from recording"
    messages: "neighbour doesn't want her window filmed | black out the left third | add a privacy zone | cover up next door's garden | stop it seeing the shared path"
  wiring:
    aliases: "hardwire | power_install"
    description: "how to connect the unit to mains power"
    messages: "what voltage transformer does it need | two cables sticking out of the wall, which goes where | wiring diagram | can I hook it to my old bell circuit | want it on mains so i never have to charge it"

fitness_band_support:
  pair:
    aliases: "connect_phone | bluetooth setup"
    description: "Link the band to a phone"
    messages: "just unboxed it how do i link it to my iphone | got a new android and need it connected | pair my band | it's showing six digits, where do they go | add this tracker to the app"
  unpair:
    aliases: "remove_device | forget band"
    description: "detach the band from an account or phone"
    messages: "giving it to my niece so take it off my account | forget the old tracker | unpair it | disconnect this from my phone for good | remove the one I sold from the app"
  steps:
    aliases: "walk count | activity_today"
    description: "how much the user has walked"
    messages: "how far have i walked today | did i reach ten thousand | steps so far | what was my count on sunday | have I moved much since lunch"
  step_goal:
    aliases: "set target | change_daily_aim"
    description: "the user wants a different daily target"
    messages: "ten thousand is too much make it seven | raise my daily target | set step goal to 12000 | aim lower while my knee heals | I hit it too easily, make it harder"
  steps_wrong:
    aliases: "miscounting | inaccurate_tracking"
    description: "a complaint that walking is measured badly"
    messages: "it gave me 2000 for knitting | pushed the pram for an hour and it logged nothing | steps are wrong | my phone says double what the band does | woke up with 400 already somehow"
  waterproof:
    aliases: "swim safe | water_rating"
    description: "asking whether the band can get wet"
    messages: "can i shower in it | is the sea ok | is it waterproof | what does 5 ATM mean | should i take it off for the pool"
  water_damage:
    aliases: "got wet | moisture_fault"
    description: "the band has failed after getting wet"
    messages: "it went through the washing machine and won't wake | fog under the glass since my swim | i think it has water damage | dropped it in the bath, now it flickers | dead ever since the hot tub"
  warranty:
    aliases: "am i covered | guarantee_terms"
    description: "what the guarantee includes and for how long"
    messages: "is it one year or two | are straps covered | warranty terms | would a cracked screen count | does the guarantee carry over if bought second hand"
  claim:
    aliases: "rma | request_replacement"
    description: "Start getting a faulty unit replaced"
    messages: "it died after four months and i want a new one | send me a replacement | start a claim | give me a label to post this faulty thing back | the button fell off, swap it please"
  claim_status:
    aliases: "where is my replacement | rma_tracking"
    description: "progress of a replacement already asked for"
    messages: "did you receive the one i posted | has the new unit shipped | any update on my claim | RMA 7731 approved yet? | two weeks since i sent it off and still a bare wrist"

photo_retouch_app:
  crop:
    aliases: "trim edges | reframe"
    description: "Cut away the outer parts of a picture"
    messages: "lose the top third | make it square for instagram | crop tighter | just head and shoulders please | too much empty floor at the bottom"
  resize:
    aliases: "scale_image | pixel dimensions"
    description: "change the pixel dimensions without cutting anything"
    messages: "make it 1200 wide | scale the whole thing to half | resize for a thumbnail | needs to be 4000 px on the long edge | blow it up to double"
  dimensions:
    aliases: "how big | image_size"
    description: "asking what size the picture currently is"
    messages: "how many pixels across is this | what resolution is it at the moment | show dimensions | is this one 12 megapixels | width and height?"
  straighten:
    aliases: "level | fix_tilt"
    description: "correct a crooked picture"
    messages: "the horizon is wonky | sea looks like it's running downhill | straighten it | nudge it two degrees so the door is upright | I held the phone at a slant"
  brighten:
    aliases: "exposure_up | lighten"
    description: "the picture is too dark and should be lighter"
    messages: "can barely see their faces | lift the shadows | brighten a bit | it's so gloomy | up one stop"
  white_balance:
    aliases: "colour cast | temperature"
    description: "Fix an unnatural tint"
    messages: "everyone looks orange | the snow came out blue | fix white balance | warm it up slightly | office lamps turned it all greenish"
  erase_object:
    aliases: "magic eraser | remove_thing"
    description: "take one unwanted thing out of the scene"
    messages: "get rid of the bin on the left | some stranger walked into the shot | erase that object | make the power lines disappear | take my ex out of this"
  remove_bg:
    aliases: "cutout | transparent background"
    description: "keep only the subject"
    messages: "i just want the shoe with nothing behind it | make everything but her transparent | remove the bg | cut the dog out as a sticker | isolate the product"
  add_watermark:
    aliases: "stamp logo | brand_photo"
    description: "the user wants their own mark on the picture"
    messages: "put my logo in the corner | faint copyright text across the middle | add a watermark | stamp PROOF on these | sign it with my studio name so nobody nicks it"
  app_watermark:
    aliases: "why your logo | free_tier_branding"
    description: "a question about the mark the app itself puts on exports"
    messages: "why is your logo on my photo | do i have to pay to lose the made with badge | your watermark is on everything i save | I never asked for your name in the corner | does the free version always brand exports"
  undo:
    aliases: "go back | revert_step"
    description: "take back the last edit"
    messages: "no that's worse | it was better a second ago | undo that | oops didn't mean that | take back the last two changes"

word_processor_helper:
  word_count:
    aliases: "length | how_long_is_it"
    description: "how long the text is"
    messages: "am i over 2000 yet | how long is this without the footnotes | word count | number of characters in the abstract | how much have I written"
  find:
    aliases: "search_text | locate"
    description: "Locate a word or phrase"
    messages: "where do i mention napoleon | jump to the bit about rent | find indemnity | does the phrase force majeure appear anywhere | highlight each use of however"
  replace:
    aliases: "swap_text | substitute"
    description: "change every occurrence of one term into another"
    messages: "every Jon should be John | turn all the 2023s into 2024 | replace client with customer | I renamed my heroine from Anna to Maeve | swap double spaces for single ones"
  track_changes:
    aliases: "suggesting mode | redline_on"
    description: "start recording edits as suggestions"
    messages: "i want my edits to show up in red | turn on suggesting mode | track changes please | mark up whatever I alter so she can approve it | start redlining"
  view_changes:
    aliases: "show revisions | what_was_edited"
    description: "the user wants to see what others have edited"
    messages: "what did the lawyer alter | show me everything marcus crossed out | view the changes | has anybody touched section 3 since friday | display her revisions"
  accept_changes:
    aliases: "approve edits | apply_suggestions"
    description: "Make suggested edits permanent"
    messages: "all her edits are fine keep them | approve the lot | accept changes | yes to everything marcus suggested | apply the redlines and give me a clean copy"
  toc:
    aliases: "table of contents | chapter_list"
    description: "build a list of headings with their pages"
    messages: "list the chapters at the front with where they start | i need a contents page | insert toc | make a clickable outline from my headings | readers should see all the sections up front"
  page_numbers:
    aliases: "pagination | number_footer"
    description: "put numerals on each sheet"
    messages: "i want 1 of 12 at the bottom | roman numerals for the preface | add page numbers | start counting after the cover | paginate this"
  cite:
    aliases: "insert_reference | add source"
    description: "add a source to the text"
    messages: "this quote is from orwell 1946, credit it | put in a reference for this doi | cite that article | attribute this paragraph to the WHO report | add Hobsbawm to my sources here"
  citation_style:
    aliases: "reference format | switch_bibliography"
    description: "change the convention that references follow"
    messages: "my tutor wants harvard not apa | switch everything to chicago | change citation style | the journal uses numbered brackets for sources | redo the bibliography in MLA"

pdf_toolkit_bot:
  merge:
    aliases: "combine_files | join"
    description: "Join several files into one"
    messages: "stick these three together | i need the cv and cover letter as one file | merge them | append the appendix to the report | twelve scans but the portal only takes a single upload"
  split:
    aliases: "extract_pages | separate"
    description: "break a file into parts"
    messages: "i only need pages 4 to 9 on their own | one file per chapter | split it in half | pull the last sheet out separately | break this batch into individual invoices"
  compress:
    aliases: "shrink | reduce_size"
    description: "the file should take fewer megabytes"
    messages: "too big to email | get it under 2mb | compress this | the site rejects anything over five megs | make it lighter even if the pictures suffer"
  ocr:
    aliases: "recognise text | make_searchable"
    description: "turn a scanned image into real text"
    messages: "it's a scan and i can't select anything | make this searchable | run ocr | ctrl f finds nothing because it's just a picture | read the words off this photographed letter"
  sign:
    aliases: "add my signature | self_sign"
    description: "the user wants to put their own signature on a file"
    messages: "put my initials on every page | i need to scribble my name on the dotted line | let me sign this | drop in my saved autograph at the bottom | landlord needs my mark on page 6"
  request_signature:
    aliases: "send for signing | docusign_it"
    description: "Ask someone else to sign"
    messages: "get the tenant to sign this | docusign it to both directors | request a signature from amy | send the nda over for him to execute | client has to initial page 2, email it to her"
  signed_yet:
    aliases: "envelope status | who_is_pending"
    description: "asking whether others have completed a signing request"
    messages: "has the tenant done his bit | who are we still waiting for on the nda | has amy signed yet | did the contract come back | has she even opened what I sent"
  lock:
    aliases: "add_password | encrypt"
    description: "require a password to open the file"
    messages: "nobody should open this without a code | encrypt it before i send | lock the pdf | put a password on my medical report | protect it with a passphrase"
  unlock:
    aliases: "remove_password | decrypt"
    description: "take a known password off the file"
    messages: "sick of typing the code every time i open it | save a copy with no password | unlock this | I know the passphrase, just strip it off | it doesn't need protecting anymore"
  redact:
    aliases: "black out | censor_text"
    description: "permanently hide sensitive parts"
    messages: "black out the names | my address mustn't be readable | redact paragraph 3 | put bars over all the dates of birth | scrub the witness details before this goes public"

spreadsheet_sidekick:
  sort:
    aliases: "order_rows | arrange"
    description: "Put rows in order"
    messages: "biggest at the top | a to z by surname | sort on column c | newest orders first | arrange them from cheapest to dearest"
  filter:
    aliases: "show only | narrow_rows"
    description: "show only the rows that meet a condition"
    messages: "just the ones from leeds | hide anything already shipped | filter by march | only rows over 500 please | I don't want to see the blanks"
  clear_filter:
    aliases: "show all | unhide_rows"
    description: "bring back rows hidden by a condition"
    messages: "show everything again | half my rows are hidden, bring them back | clear the filter | stop limiting it to leeds | full list please"
  write_formula:
    aliases: "which function | build_expression"
    description: "the user needs a formula made for a task"
    messages: "how do i pull the price from the other tab by sku | need something that counts the yeses in column d | write a formula for days overdue | what function grabs the text before the comma | make F say late when E is past today"
  explain_formula:
    aliases: "what does this do | decode_cell"
    description: "asking what an existing formula means"
    messages: "what is this index match thing doing | inherited this sheet and g2 is gibberish to me | explain the formula | why are there dollar signs in it | talk me through that nested if"
  formula_error:
    aliases: "broken cell | debug_ref"
    description: "a formula gives an error value"
    messages: "whole column says #REF | getting #N/A though the value is right there | my formula throws an error | circular reference warning won't go | vlookup broke when I inserted a column"
  freeze:
    aliases: "pin header | sticky_rows"
    description: "keep headings visible while scrolling"
    messages: "titles vanish when i scroll down | keep column a on screen | freeze the top row | pin the headers | names should stay put as I move right"
  protect:
    aliases: "lock_cells | read only range"
    description: "Stop others from editing some cells"
    messages: "people keep typing over my totals | only i should be able to change column b | protect this range | make the rates tab read only | lock everything except the yellow boxes"
  chart:
    aliases: "graph | plot_data"
    description: "draw a picture of the data"
    messages: "turn this into a pie | plot sales over time | make a chart | bars for each region | I'd like to see height against weight as dots"
  pivot:
    aliases: "summary table | group_totals"
    description: "summarise rows by category in a table"
    messages: "totals per rep per month in a grid | cross tab region against product | make a pivot | roll these 9000 rows up by department | group by supplier with subtotals"

home_inkjet_support:
  ink:
    aliases: "cartridge levels | supply_status"
    description: "how much ink remains"
    messages: "is the black nearly out | how much cyan have i got | ink levels | enough colour left for twenty invitations? | which cartridge is lowest"
  order_ink:
    aliases: "buy cartridges | reorder_supplies"
    description: "Purchase new cartridges"
    messages: "send me a black xl | i'll take a colour multipack | order more ink | ship another set of 305s | need to buy a magenta"
  change_cartridge:
    aliases: "install ink | swap_howto"
    description: "how to fit a new cartridge"
    messages: "how do i get the empty one out | new black arrived, where does it click in | steps to change a cartridge | do I peel the orange tape off first | which flap opens to put the refill in"
  third_party:
    aliases: "compatible ink | generic_policy"
    description: "asking whether other brands of ink may be used"
    messages: "will the cheap ones off ebay work | do refills void my guarantee | is third party ink ok | must I use your own brand | are remanufactured cartridges accepted"
  jam:
    aliases: "paper stuck | misfeed"
    description: "a sheet is caught inside"
    messages: "a sheet is crumpled in the rollers | it chewed my envelope | paper jam | page stopped halfway and I can't tug it free | torn scrap wedged at the back"
  streaks:
    aliases: "poor quality | banding"
    description: "pages come out with lines or gaps"
    messages: "white lines through all my photos | every other row of text is faint | streaks on the page | it's coming out stripy | dark smears down one side"
  offline:
    aliases: "not found | connection_problem"
    description: "the computer cannot reach the printer"
    messages: "laptop can't see it anymore | says offline but it's on | since the new router nothing gets through | mac keeps looking for printer | greyed out in my device list"
  queue:
    aliases: "pending jobs | whats_waiting"
    description: "see the jobs waiting to print"
    messages: "what's waiting to come out | is my essay next | show the queue | how many jobs are lined up | anything pending from the kids' laptop"
  cancel_job:
    aliases: "stop printing | abort_print"
    description: "Stop something from printing"
    messages: "stop stop i only wanted page one | sent 200 copies by accident | cancel the job | don't do the second document | wrong file, kill it"
  duplex:
    aliases: "two sided | both_sides"
    description: "printing on both faces of the sheet"
    messages: "can it do front and back | i want to use both sides to save paper | turn on duplex | flip on the long edge | make it double sided"

print_farm_3d_assistant:
  start_print:
    aliases: "run job | begin_model"
    description: "Begin making a model"
    messages: "run the bracket file | kick off benchy on machine two | start the print | plate's clear, go ahead with the vase | make four of those hinges"
  pause:
    aliases: "hold_job | wait"
    description: "halt for a moment, meaning to continue"
    messages: "hold on i need to drop the magnets in | wait a sec at this layer | pause it | park the head for a minute | stop briefly, I'll carry on after"
  scrap_print:
    aliases: "abort | cancel_job"
    description: "the user gives up on the running job"
    messages: "it's spaghetti just give up | abort, wrong scale | scrap this print | no saving that one, end it | cancel it I'll reslice"
  how_long:
    aliases: "eta | time_remaining"
    description: "when the running job will finish"
    messages: "will it be done before bed | hours to go on the helmet | how long left | when can I take it off the plate | eta on machine two"
  filament_left:
    aliases: "spool remaining | material_stock"
    description: "how much material is still on the spool"
    messages: "how many grams are on the spool | is the white roll nearly finished | filament left | what remains of the petg | are we low on black"
  filament_needed:
    aliases: "material estimate | model_weight"
    description: "how much material a model will take"
    messages: "how many grams will the helmet take | what would it consume at 40 percent infill | filament needed for this | estimate plastic including supports | how many metres does the vase require"
  which_material:
    aliases: "pla or petg | plastic_advice"
    description: "advice on choosing a plastic"
    messages: "what survives outdoors in the sun | pla or abs for a gear | which material for a phone case | I need something bendy | best stuff for a part near a radiator"
  not_sticking:
    aliases: "adhesion | warping"
    description: "the model comes loose from the bed"
    messages: "corners keep curling up | first layer just drags around | it's not sticking | the part popped off halfway | base lifts from the glass every time"
  clog:
    aliases: "blocked nozzle | no_extrusion"
    description: "plastic has stopped coming out"
    messages: "head is moving but nothing comes out | extruder clicks and grinds | i've got a clog | only a thin wisp from the nozzle | hot end seems bunged up"
  level_bed:
    aliases: "calibrate plate | tramming"
    description: "Calibrate the build surface"
    messages: "run the mesh probe | walk me through the paper under the nozzle thing | level the bed | left side sits higher than the right | tram the plate"
