photo_social_network_help:
  block:
    aliases: "ban_person | cut contact"
    description: "Stop a person from seeing or contacting the user"
    messages: "i never want this guy to reach me again | keep my ex off my profile completely | block her | make it so dave_91 can't find or message me | bar this account from my stuff"
  unblock:
    aliases: "lift_ban | allow again"
    description: "let a barred person back"
    messages: "we made up so let her see me again | i barred my cousin by accident | unblock dave | take Mia off my blacklist | he can contact me again now"
  blocked_list:
    aliases: "who did i block | barred_accounts"
    description: "show the people the user has barred"
    messages: "who have i barred | show my blocked list | did I ever ban someone called mia | names of everyone i've shut out | how many accounts are on my blacklist"
  mute:
    aliases: "hide_posts | see less"
    description: "quietly stop seeing someone's posts while staying connected"
    messages: "sick of her baby pics but i can't unfollow | hide his stories without him knowing | mute my uncle | stay friends but keep Tom out of my feed | i need a rest from this person's updates"
  followers:
    aliases: "my audience | who_follows_me"
    description: "the people who subscribe to the user"
    messages: "who added me this week | have i reached 1000 fans | show my followers | how big is my audience | is Lucy one of the people subscribed to me"
  following:
    aliases: "my subscriptions | who_i_follow"
    description: "the accounts the user subscribes to"
    messages: "which accounts did i subscribe to | list the pages i keep up with | who am i following | how many creators have I added | did i ever sign up for nasa's posts"
  go_private:
    aliases: "lock profile | friends_only"
    description: "the user wants only approved people to see their posts"
    messages: "strangers shouldn't see my pictures | i want to approve everyone first | make me private | friends only from now on | job hunting so hide my grid from the public"
  deactivate:
    aliases: "take a break | suspend_profile"
    description: "Hide the account for a while"
    messages: "i need a month away but keep my photos | disappear me until exams end | deactivate for now | put my profile to sleep | taking a break, I'll be back"
  delete_account:
    aliases: "leave forever | erase_profile"
    description: "remove the account permanently"
    messages: "i'm leaving for good wipe it all | erase me permanently | delete my account | never coming back, destroy the profile | I want every trace of me gone"
  untag:
    aliases: "remove_tag | not me"
    description: "take the user's name off someone else's picture"
    messages: "get my name off that party photo | she labelled me in an awful picture | untag me | that isn't even me in his post | I don't want Ben's shot linked to my profile"

community_forum_moderation:
  rules:
    aliases: "guidelines | whats_allowed"
    description: "asking what may be posted"
    messages: "can i link my own shop here | is swearing ok | show the rules | are memes permitted on weekdays | do spoilers need a warning"
  report_post:
    aliases: "flag | alert_mods"
    description: "Flag someone else's content"
    messages: "this comment is full of slurs | someone's spamming crypto links in every thread | report this post | mods should look at what he just wrote | that user put up a stranger's home address"
  report_status:
    aliases: "flag outcome | what_happened"
    description: "the outcome of something the user flagged"
    messages: "did the mods look at what i flagged | i told you about that spammer on monday, anything done | status of my report | was he punished in the end | any decision on the comment I complained about"
  why_removed:
    aliases: "takedown reason | post_missing"
    description: "the user asks why their own content was taken down"
    messages: "what was wrong with my thread | my comment vanished, what did i do | why was it removed | which rule did my picture break | reason for the takedown please"
  appeal:
    aliases: "contest_decision | second look"
    description: "challenge a moderator's decision"
    messages: "that ban was unfair and i want it overturned | have a different mod look again | i'd like to appeal | it was obviously satire, put it back | you've punished the wrong person"
  ban_length:
    aliases: "when can i post | suspension_end"
    description: "how long a suspension lasts"
    messages: "when can i comment again | is this permanent or a week | how long is my ban | days until I'm let back in | what date does the suspension lift"
  karma:
    aliases: "my points | reputation"
    description: "show the user's reputation score"
    messages: "how many points have i got | what's my rep now | karma check | have I passed 500 | my score after yesterday's thread"
  earn_karma:
    aliases: "how points work | gain_reputation"
    description: "how reputation is gained"
    messages: "how do people get such high scores | do upvotes on comments count | ways to earn karma | what can a newbie do to build rep | is an accepted answer worth more points"
  pin_thread:
    aliases: "sticky | keep_on_top"
    description: "Keep a discussion at the top"
    messages: "sticky the faq | this should be the first thing everyone sees | pin this thread | hold the meetup announcement at the top | don't let the welcome message sink"
  lock_thread:
    aliases: "close comments | stop_replies"
    description: "prevent further replies to a discussion"
    messages: "it's turned into a brawl, no more replies | turn off comments on this | lock it | leave it readable but shut the discussion | question's answered so nobody else should add to it"

livestream_creator_desk:
  go_live:
    aliases: "start_broadcast | on air"
    description: "Begin broadcasting"
    messages: "put me on air | ready, start the show | go live | begin broadcasting to everyone | camera's set so let's roll"
  end_stream:
    aliases: "stop_broadcast | sign off"
    description: "finish the broadcast"
    messages: "that's all for tonight | take me off air | end the stream | cut the feed | I've said my goodbyes, wrap it up"
  raid:
    aliases: "send viewers | host_channel"
    description: "pass the audience on to another channel"
    messages: "send everybody over to pixelpia | take my crowd to a friend's channel | raid marco | hand these folks to someone small playing the same game | let's all pile into Juno's"
  viewers:
    aliases: "watching now | concurrent_count"
    description: "the size of the audience at this moment"
    messages: "how many are watching | is anybody here | viewers right now | have we broken a hundred in the room | current headcount"
  earnings:
    aliases: "revenue | how_much_made"
    description: "what the channel has brought in"
    messages: "what did i make last night | total from tips and subs in may | show earnings | how much have ads brought in | was this month better money than last"
  payout_date:
    aliases: "when paid | next_disbursement"
    description: "asking when channel income is sent"
    messages: "when does the money reach me | is it the 15th you send it | next payout | how long until I actually receive my tips | what day do creators get their cut"
  partner_requirements:
    aliases: "eligibility | monetise_criteria"
    description: "what it takes to qualify for monetisation"
    messages: "how many followers before i can run ads | what do you need to get the sub button | partner requirements | is there a minimum of hours to qualify | do you have to be 18 to monetise"
  apply_partner:
    aliases: "join programme | enable_monetisation"
    description: "the creator wants to enrol in monetisation"
    messages: "i've hit the numbers, sign me up | put my channel forward | apply for partner | enrol me so I can have subs | submit me for monetisation"
  slow_mode:
    aliases: "chat cooldown | limit_messages"
    description: "Limit how often people can write in chat"
    messages: "chat is flying by too quick to read | one message every 30 seconds each | slow mode on | give them a cooldown | throttle the comments"
  dropped_frames:
    aliases: "choppy broadcast | lag_report"
    description: "the broadcast stutters for the audience"
    messages: "chat says i look like a slideshow | obs bitrate keeps going red | dropping frames badly | picture freezes for everyone every few seconds | my video is all choppy on their end"

professional_network_guide:
  connect:
    aliases: "send_invite | add contact"
    description: "Invite someone into the user's network"
    messages: "add the woman i met at the expo, Hana Ito | send rob an invitation | connect with my old manager | I'd like Dr Weiss in my network | link me up with their head of design"
  sent_invites:
    aliases: "outgoing requests | awaiting_reply"
    description: "requests the user made that are still unanswered"
    messages: "has hana accepted me | who hasn't answered my requests | show sent invites | which people did I ask last week | is the one to rob still pending"
  received_invites:
    aliases: "incoming requests | wants_to_connect"
    description: "requests that other people have made to the user"
    messages: "who wants to add me | anyone waiting for my approval | invites i've received | did that recruiter ask to join my network | new requests from people?"
  withdraw:
    aliases: "cancel_invite | take it back"
    description: "take back a request that was sent"
    messages: "i added the wrong john smith, cancel it | pull my request to rob | withdraw that invitation | fat fingered and asked the CEO, undo | unsend the ones older than a month"
  who_viewed:
    aliases: "profile visitors | page_views"
    description: "see who has looked at the user's profile"
    messages: "has any recruiter been looking at me | visitors to my page this week | who viewed my profile | did someone from Siemens check me out | how many people stopped by"
  browse_anon:
    aliases: "incognito | hide_my_visits"
    description: "the user wants to look at others without being seen"
    messages: "i don't want her knowing i looked | hide my name when i visit pages | browse anonymously | go incognito | let me check out competitors without leaving a trace"
  edit_headline:
    aliases: "change tagline | update_title"
    description: "Change the line under the user's name"
    messages: "it should say senior analyst now | put freelance illustrator under my name | edit my headline | drop the word aspiring from my tagline | swap the top line for Founder at Kelp"
  profile_tips:
    aliases: "improve page | advice"
    description: "advice on making a better impression"
    messages: "how do i stand out to recruiters | is my summary too long | any profile tips | what sort of photo works best | should I list jobs from twenty years ago"
  endorse:
    aliases: "vouch_for | back a skill"
    description: "vouch for somebody else's ability"
    messages: "i can vouch for priya's sql | give tom a thumbs up for negotiation | endorse her | confirm that Wei is great at welding | back my colleague's leadership skill"
  ask_recommendation:
    aliases: "request reference | get_testimonial"
    description: "get someone to write in praise of the user"
    messages: "could my old boss write something nice about me | i need a testimonial from that client | ask lee for a recommendation | get Priya to vouch for my work | request a reference from my professor"

fantasy_mmo_gamemaster:
  stuck:
    aliases: "unstick_character | trapped"
    description: "the character is trapped in the scenery"
    messages: "i fell through the floor | my dwarf is wedged between two rocks | i'm stuck | can't move, inside a wall in the crypt | teleport me out of this tree"
  quest_hint:
    aliases: "what next | walkthrough"
    description: "the player wants help working out an objective"
    messages: "where do i find the ferryman's lantern | what order do the bells go in | hint for this quest | no idea who to talk to after the bridge | how do you get into the sunken tower"
  quest_bugged:
    aliases: "objective broken | progress_glitch"
    description: "a report that an objective cannot be completed because of a fault"
    messages: "killed all ten wolves and it still says 9 | the npc i'm escorting just stands there | this quest is bugged | boss died but no credit | hand in button is greyed though I have everything"
  restore_item:
    aliases: "lost gear | undo_vendor"
    description: "Give back equipment lost by mistake"
    messages: "i sold my legendary sword by accident | disenchanted the wrong helmet | restore my item | my kid destroyed my mount whistle | can I have the ring I trashed back"
  drop_rate:
    aliases: "loot odds | chance"
    description: "asking how likely a reward is"
    messages: "what are the odds of the phoenix mount | fifty runs and no staff, how rare is it | drop rate for the cloak | percent chance of an epic from that chest | is it more likely on heroic"
  realm_status:
    aliases: "servers up | is_it_down"
    description: "whether a game world is running"
    messages: "is silvermere up | did the server just crash for everybody | realm status | are the EU worlds back | is maintenance over"
  realm_transfer:
    aliases: "move character | change_server"
    description: "move a character to another world"
    messages: "my friends play on silvermere, put me there | shift my paladin to an oceanic server | start a realm transfer | this world is dead, take me somewhere busier | move both alts to the pvp one"
  transfer_cost:
    aliases: "server move price | migration_fee"
    description: "the price of moving a character"
    messages: "how much to switch servers | is moving off a full world free | transfer cost | do I pay per character to migrate | what would relocating my paladin set me back"
  respec:
    aliases: "reset_talents | redo build"
    description: "Reset the character's skill choices"
    messages: "i want my talent points back | put everything in fire and regret it | respec me | wipe my skill tree | switching from tank to healer so clear my picks"
  lfg:
    aliases: "find party | group_finder"
    description: "the player is looking for others to play with"
    messages: "need a healer and a tank for the crypt | anyone running the dragon tonight | lfg heroic | can't solo this, find me some people | queue me with a party"

console_game_store:
  buy_game:
    aliases: "purchase | get_title"
    description: "Purchase a title for oneself"
    messages: "i'll take hades | get me the deluxe edition | buy this game | check out with elden ring | yes I want Stardew, charge my wallet"
  gift:
    aliases: "buy_for_friend | send present"
    description: "purchase a title for someone else"
    messages: "get minecraft for my nephew | send a copy to my friend's account | gift this | it's Zoe's birthday and she wants Celeste | i'm paying but it's for my brother"
  preorder:
    aliases: "reserve | buy_before_launch"
    description: "the user wants to buy a title that is not out yet"
    messages: "put me down for the new zelda | reserve it so i have it on launch day | preorder the sequel | I'll pay now for the one coming in november | lock in my copy with the early bonus"
  cancel_preorder:
    aliases: "drop reservation | undo_advance_purchase"
    description: "back out of a purchase of an unreleased title"
    messages: "previews look awful, take my name off | it's been delayed again so i'm out | cancel my preorder | don't charge me when it launches | drop the copy I reserved"
  release_date:
    aliases: "when is it out | launch_day"
    description: "asking when a title comes out"
    messages: "when can we play the sequel | is it out this year | release date for the expansion | what time does it unlock in australia | has the launch slipped"
  library:
    aliases: "my games | owned_titles"
    description: "show what the user already owns"
    messages: "do i already own portal | list everything i've bought | open my library | what have I got that isn't installed | how many titles are in my collection"
  redeem:
    aliases: "enter_code | voucher"
    description: "Use a code or voucher"
    messages: "got a 12 digit key in the box | where do i type this voucher | redeem a code | grandma gave me a scratch off thing for the store | activate my bonus skin key"
  crossplay:
    aliases: "other platforms | play_with_pc"
    description: "whether people on different systems can play together"
    messages: "my mate's on pc can we team up | does it match xbox with playstation | is there crossplay | can Switch owners join my lobby | we have different consoles, will it work together"
  age_rating:
    aliases: "suitable for kids | pegi"
    description: "asking who a title is suitable for"
    messages: "is this ok for a nine year old | how gory is it | age rating | is it a PEGI 18 | much swearing in that one?"
  parental_limit:
    aliases: "restrict child | set_content_lock"
    description: "restrict what a child's profile can do"
    messages: "stop my son opening anything for adults | she shouldn't be able to spend without me | set parental limits | cap Max at two hours a day | no voice chat on the kids' profile"

ranked_shooter_support:
  rank:
    aliases: "my tier | current_mmr"
    description: "the player's own competitive standing"
    messages: "am i still gold | what's my elo | show my rank | how many points off diamond am I | which division did i place in"
  leaderboard:
    aliases: "top players | ladder"
    description: "the best players overall"
    messages: "who's number one in europe | top 100 this season | show the leaderboard | which pro has the most points | best snipers in the world right now"
  how_ranking_works:
    aliases: "mmr explained | rating_system"
    description: "an explanation of how standing is calculated"
    messages: "why do you lose more for a defeat than you gain for a win | do kills matter or just victories | how does ranking work | is there decay if you don't play | what decides placements"
  season_end:
    aliases: "reset date | time_left"
    description: "asking when the current competitive period finishes"
    messages: "how many days left to grind | when does the ladder reset | season end date | is this the last week of the battle pass | deadline to hit plat for the rewards"
  report_cheater:
    aliases: "flag hacker | aimbot"
    description: "Flag a player for unfair software"
    messages: "this guy shoots through walls and never misses | their sniper is flying | report a cheater | obvious aimbot on the other team | xX_Vex snapped to five heads in a second"
  report_abuse:
    aliases: "toxic player | harassment"
    description: "flag a player for what they said"
    messages: "teammate screamed slurs all match | someone told me to hurt myself in chat | report verbal abuse | he keeps sending threats after the round | got harassed on voice for being a girl"
  lag:
    aliases: "high ping | rubberbanding"
    description: "a network delay problem"
    messages: "i keep snapping back to where i was | ping is 240 tonight | so much lag | shots register a second late | packet loss icon all match"
  low_fps:
    aliases: "frame rate | graphics_stutter"
    description: "the game draws too slowly on the player's machine"
    messages: "drops to 20 frames whenever there's smoke | my gpu can't keep up since the patch | low fps | even the menu is a slideshow | choppy in offline practice too"
  sens:
    aliases: "aim speed | mouse_sensitivity"
    description: "Change how fast the aim turns"
    messages: "crosshair moves way too fast | slow my scope down a bit | set sens to 0.4 | takes the whole mousepad to turn around | make the right stick less twitchy"
  patch_notes:
    aliases: "what changed | changelog"
    description: "what the latest update altered"
    messages: "did they nerf the shotgun | what's new in 7.2 | patch notes | which maps got reworked | anything different since tuesday's update"

mobile_farm_game_help:
  gems:
    aliases: "premium balance | currency_left"
    description: "how much premium currency the player holds"
    messages: "how many diamonds have i got | can i afford the golden barn | count my gems | what's in my stash | am I down to zero on the purple stones"
  gems_spent:
    aliases: "spending log | where_did_they_go"
    description: "what premium currency was used on"
    messages: "i had 300 yesterday where did they go | list what i blew my diamonds on | gems spent this week | how many went on speed ups | show my in game outgoings"
  buy_gems:
    aliases: "purchase pack | get_currency"
    description: "Pay for premium currency"
    messages: "i'll have the 4.99 pouch | give me the big chest of diamonds | buy gems | top me up with 500 | take my money for the starter pack"
  free_gems:
    aliases: "earn currency | no_pay_tips"
    description: "ways to get premium currency without paying"
    messages: "can i get diamonds without paying | do ads give you any | how to get free gems | I don't want to spend real money, what are my options | which achievements reward the purple stones"
  missing_purchase:
    aliases: "paid not received | undelivered_pack"
    description: "something paid for never arrived"
    messages: "paid for the chest and got nothing | have the receipt but no diamonds | my purchase is missing | app crashed at checkout, money gone, no tractor | was charged and the pack never showed"
  lost_progress:
    aliases: "farm gone | recover_save"
    description: "the player's saved game has vanished"
    messages: "opened it and i'm back at level 1 | three years of farm just gone | lost all my progress | it's making me do the tutorial again | after the update my fields are empty and my name is Guest"
  new_phone:
    aliases: "move save | switch_device"
    description: "how to carry a game over to another device"
    messages: "how do i bring my farm to the ipad | switching to android next week, what should i do first | getting a new phone | can I continue on my tablet | steps to carry my save across"
  harvest_time:
    aliases: "when ready | crop_eta"
    description: "asking when crops will be ready"
    messages: "are my pumpkins done yet | how long does wheat take | time until harvest | when can I pick the apples | minutes left on the corn"
  join_coop:
    aliases: "enter team | find_club"
    description: "Become a member of a players' group"
    messages: "put me in my sister's club | i want a team for the derby | join a coop | sign me up with Happy Hens | tired of farming alone, find me a group"
  leave_coop:
    aliases: "quit team | exit_club"
    description: "the player wants out of their group"
    messages: "nobody in my club plays anymore get me out | i quit happy hens | leave the coop | our leader is bossy and I'm done | rather go solo again"

password_vault_assistant:
  get_login:
    aliases: "show password | lookup_entry"
    description: "retrieve a stored credential"
    messages: "what's my netflix password | copy the one for the council website | get my etsy login | which username did I use on ebay | show the code i stored for the garage"
  save_login:
    aliases: "add entry | store_credential"
    description: "Store a new credential"
    messages: "remember this one for the gym site | just signed up at ikea, keep the details | save this login | add an entry for the school portal | put these in the vault"
  update_login:
    aliases: "edit entry | change_stored"
    description: "correct a credential that is already stored"
    messages: "the netflix one you have is out of date | i changed it on ebay so overwrite yours | update my etsy login | fix the typo in that username | the gym entry should have my new email"
  generate:
    aliases: "random password | make_one_up"
    description: "the user wants a new password invented"
    messages: "make me up something with 20 characters | need a random one with no symbols | generate a password | four unrelated words please | think of something nobody could guess"
  strength:
    aliases: "weak passwords | vault_audit"
    description: "asking how good existing passwords are"
    messages: "which of mine are easy to guess | am i reusing any | check strength | is my email one good enough | grade everything in the vault"
  pwned:
    aliases: "breach check | was_i_leaked"
    description: "whether the user's details have appeared in a leak"
    messages: "was i in that big leak on the news | is my email on the dark web | have i been pwned | any of my sites had a breach | are my details floating around out there"
  were_you_breached:
    aliases: "vendor incident | company_security_record"
    description: "asking whether the vault provider itself has been compromised"
    messages: "have your servers ever been hacked | i read your company had an incident | were you breached | did attackers get into your systems last year | what's your own track record on leaks"
  forgot_master:
    aliases: "vault recovery | cant_unlock"
    description: "the user cannot remember the vault's main password"
    messages: "i can't get into the vault at all | the one phrase that opens everything has gone from my head | forgot my master password | how do I use the recovery kit | blanking on what unlocks this app"
  change_master:
    aliases: "new vault password | rotate_main_key"
    description: "Replace the vault's main password, which the user knows"
    messages: "i want a longer phrase for opening the vault | my roommate saw me unlock this app so let's pick another | change master password | set a different main passphrase | time to replace the one that opens everything"
  autofill_broken:
    aliases: "not filling | extension_problem"
    description: "credentials are not being entered automatically"
    messages: "the boxes stay empty in chrome | little icon doesn't pop up anymore | autofill is broken | I have to copy and paste every time now | it puts my username in the search bar"

antivirus_home_suite:
  scan:
    aliases: "check_computer | run sweep"
    description: "Check the computer for malware now"
    messages: "check this usb stick for nasties | go through the whole c drive | run a scan | look over my downloads folder | do a quick sweep"
  scan_results:
    aliases: "last report | what_was_found"
    description: "what the most recent check found"
    messages: "did you find anything | was last night's sweep clean | scan results | how many threats turned up | show the report from earlier"
  schedule_scan:
    aliases: "automatic checks | recurring_sweep"
    description: "have checks run regularly by themselves"
    messages: "do it every sunday at 2am | check automatically once a week | schedule a scan | move the daily sweep to when i'm asleep | make it a monthly thing"
  stop_scan:
    aliases: "cancel check | abort_sweep"
    description: "end a check that is running"
    messages: "quit checking, i'm trying to play | it's at 12 percent and hogging everything, cancel | stop the scan | abort that sweep | enough, finish it some other day"
  quarantine:
    aliases: "virus chest | isolated_files"
    description: "show the files being held in isolation"
    messages: "what have you locked away | list the isolated files | open quarantine | anything sitting in the virus chest | show what you're holding"
  false_positive:
    aliases: "file is safe | release_file"
    description: "the user says a harmless file was wrongly flagged"
    messages: "that's my own program, give it back | you flagged my accounting software and it's fine | false positive | the game mod isn't a trojan | stop treating the printer driver as malware"
  infected:
    aliases: "i have a virus | malware_symptoms"
    description: "a report of signs that malware is present"
    messages: "popups everywhere and my homepage changed itself | all my files end in .locked and there's a ransom note | i think i'm infected | the mouse is moving on its own | searches keep redirecting to casinos"
  stay_safe:
    aliases: "prevention tips | security_advice"
    description: "general advice on avoiding malware"
    messages: "how do i avoid ransomware | what habits should i teach my dad | tips to stay safe | any precautions for public wifi | best way not to catch anything when downloading"
  add_device:
    aliases: "protect another | install_elsewhere"
    description: "Put the protection on another machine"
    messages: "i want it on my wife's laptop too | send the installer to my tablet | add a device | just bought a second pc, cover that as well | extend this to my son's mac"
  devices_left:
    aliases: "spare licences | slots_remaining"
    description: "how many more machines the licence allows"
    messages: "how many more computers can i cover | have we filled all five slots | devices left on my licence | is there a spare activation | any installs remaining"

corporate_security_desk:
  is_this_phish:
    aliases: "check email | legit_or_not"
    description: "asking whether a message is genuine"
    messages: "does this look real to you | ceo is asking me for gift vouchers, is that really him | is this phishing | got a docusign i wasn't expecting, safe to open? | sender has a zero instead of an o, should I trust it"
  report_phish:
    aliases: "submit scam | flag_email"
    description: "Hand in a scam message that the user did not fall for"
    messages: "forwarding an obvious fake, didn't touch it | here's another bogus invoice for your blocklist | report phishing | heads up, a scam is going round sales | passing on a forged microsoft notice so you can warn people"
  i_clicked:
    aliases: "fell for it | compromised"
    description: "the user has already acted on a scam"
    messages: "i typed my password into that fake page | opened the attachment and enabled macros, sorry | i clicked the link | gave my code to someone claiming to be IT | realised too late it wasn't really sharepoint"
  mfa_setup:
    aliases: "enrol 2fa | authenticator"
    description: "how to start using a second sign-in factor"
    messages: "how do i register my yubikey | where's the qr for the authenticator app | set up mfa | I've been told to turn on two step | first day, need to enrol for the six digit codes"
  mfa_reset:
    aliases: "lost authenticator | redo_2fa"
    description: "the user's second factor is no longer available"
    messages: "traded in my phone and the codes went with it | my yubikey snapped | reset my mfa | approvals still go to my old handset | deleted the authenticator app and can't sign in"
  lost_laptop:
    aliases: "stolen device | missing_equipment"
    description: "company equipment has gone missing"
    messages: "my bag was stolen with the work macbook in it | left the thinkpad in a cafe and it's gone | lost my laptop | we were burgled and they took the company tablet | can't find my machine since the conference"
  usb_policy:
    aliases: "removable media rules | thumb_drives"
    description: "what is permitted with removable drives"
    messages: "are memory sticks allowed | may we plug in external disks | usb policy | do thumb drives have to be encrypted | what's the rule on sd cards"
  request_exception:
    aliases: "waiver | ask_exemption"
    description: "Ask to be excused from a security rule"
    messages: "i need my ports enabled for one week for the lab instrument | please grant me a waiver for local admin | request an exception | our team has to use a blocked site, can you sign that off | exempt the kiosk from the screen lock"
  exception_status:
    aliases: "waiver decision | approved_yet"
    description: "whether an exemption has been decided"
    messages: "was my waiver approved | any word on the admin rights i asked for | status of my exception | has the CISO signed off yet | applied last week about the blocked site and heard nothing"
  training_due:
    aliases: "awareness course deadline | when_to_complete"
    description: "when the awareness course must be finished"
    messages: "what's the deadline for the cyber course | am i late on the annual module | when is training due | how long have I got to do those awareness videos | must the quiz be finished by friday"

eink_reader_helper:
  font_size:
    aliases: "bigger text | text_scale"
    description: "Make the letters larger or smaller"
    messages: "i can't read this without my glasses | letters are tiny | font size up | shrink the text so more fits | large print please"
  frontlight:
    aliases: "brightness | screen_glow"
    description: "adjust the screen's lighting"
    messages: "too dazzling for bed | make the glow more amber | frontlight down | I can't see the page in this dark room | dim it a bit"
  add_bookmark:
    aliases: "mark page | dog_ear"
    description: "the reader wants the current place marked"
    messages: "dog ear this page | remember this spot | add a bookmark | I'll want to come back to this map | save my place here"
  bookmarks:
    aliases: "saved places | list_marks"
    description: "show the places marked earlier"
    messages: "which pages did i dog ear | list my saved spots | open my bookmarks | show the places I flagged in this novel | where were the bits i marked to come back to"
  highlight:
    aliases: "underline | mark_passage"
    description: "Mark a passage of text"
    messages: "underline that sentence | love this line, colour it in | highlight the paragraph | mark from here to the end of the quote | put yellow over those words"
  export_highlights:
    aliases: "send notes | download_annotations"
    description: "get marked passages off the device"
    messages: "email me everything i underlined | i need my annotations in a file for class | export highlights | get my margin notes onto the laptop | send my clippings to Notion"
  time_left:
    aliases: "how much more | remaining_in_chapter"
    description: "how much reading remains"
    messages: "how long till this chapter ends | pages to go | time left in the book | can I finish it in an hour | am i nearly at the end"
  reading_stats:
    aliases: "hours read | my_history"
    description: "how much the user has read"
    messages: "how many books did i finish this year | hours spent last week | reading stats | what's my streak | average pages I get through a day"
  sideload:
    aliases: "transfer file | send_to_device"
    description: "put the user's own file on the device"
    messages: "how do i get this epub from my laptop onto it | i want my own pdf on here | sideload a book | copy things over with calibre | what address do I email documents to"
  formats:
    aliases: "supported files | can_it_open"
    description: "asking which file types work"
    messages: "does it open mobi | are cbz comics supported | which formats work | can it handle word documents | epub or azw3, or both"
  ghosting:
    aliases: "faint leftovers | screen_residue"
    description: "traces of earlier pages stay on the screen"
    messages: "i can still see the last page faintly | shadow of the cover behind the text | bad ghosting | old words linger after I turn | grey outlines of the menu won't clear"

ebook_lending_app:
  borrow:
    aliases: "check out | take_loan"
    description: "Take out a title that is available"
    messages: "i'll take middlemarch | check out the new rankin for me | borrow this | it says available so put it on my shelf | lend me Dune"
  place_hold:
    aliases: "join waitlist | reserve"
    description: "join the line for a title that is out"
    messages: "all copies are out, put me in line | reserve it for when it's free | place a hold | add me to the waitlist for Circe | i want it next after whoever has it"
  hold_position:
    aliases: "how long to wait | queue_place"
    description: "asking how near the user is to getting a reserved title"
    messages: "how many people are ahead of me | is it nearly my turn for circe | hold position | weeks until the one I reserved comes in | have i moved up the line"
  cancel_hold:
    aliases: "leave waitlist | drop_reservation"
    description: "the user no longer wants a reserved title"
    messages: "bought it in the end so take me out of the line | give my spot to the next person | cancel that hold | not bothered about waiting for Circe anymore | drop all my reservations"
  loans:
    aliases: "my shelf | checked_out"
    description: "the titles the user has out now"
    messages: "what have i got out | show my shelf | current loans | do I still have the rankin | list what's checked out to me"
  loan_limit:
    aliases: "max checkouts | how_many_allowed"
    description: "the most titles a member may have at once"
    messages: "how many can i have at once | is there a monthly cap | what's the loan limit | are children allowed as many as adults | would a sixth book be too many"
  renew:
    aliases: "extend | keep_longer"
    description: "Keep a title for longer"
    messages: "i'm only halfway, give me another week | don't let it vanish tomorrow | renew dune | need more days with this one | extend it for book club"
  return_early:
    aliases: "give back | end_loan"
    description: "hand a title back before it is due"
    messages: "finished it, someone else can have it | take this one back | return it early | couldn't get into Middlemarch so off my shelf it goes | done with all three, hand them in"
  drm_error:
    aliases: "wont open | authorisation_problem"
    description: "a borrowed file refuses to open because of copy protection"
    messages: "adobe says licensed to a different user | my kobo claims it isn't authorised | drm error | the acsm file won't turn into a book | padlock on the cover though I only got it today"
  suggest_purchase:
    aliases: "request title | not_in_catalogue"
    description: "ask the library to acquire something it lacks"
    messages: "you have books one and three but not two, please get it | could the library stock more welsh poetry | suggest a purchase | it isn't in the catalogue and I'd love it added | any chance you'd acquire her new memoir"
