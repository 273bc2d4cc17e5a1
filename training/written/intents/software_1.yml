office_it_servicedesk:
  open_ticket:
    aliases: "new case | log_incident"
    description: "the user wants a fault recorded for a technician"
    messages: "can you log this with the desktop team | I need someone from IT to look at my dock | raise a ticket please | put it on record that the projector in 4b is dead | who do i tell about a broken monitor"
  ticket_status:
    aliases: "any news | case_progress"
    description: "asking how far along an already reported issue is"
    messages: "has anyone picked up INC20417 | i reported this monday and heard nothing | is my ticket still in the queue | what's happening with the keyboard thing i sent in | did the technician leave any notes yet"
  close_ticket:
    aliases: "withdraw case | self_resolved"
    description: "Drop a reported issue that no longer needs attention"
    messages: "never mind it started working again | you can mark INC20417 as done | no need to send anyone, the cable was loose | close the one about my headset | sorted it myself so take me out of the queue"
  escalate:
    aliases: "raise_priority | urgent"
    description: "push an existing issue to a higher priority or a senior team"
    messages: "bump this to a P1 | this can't wait any longer, forty people are unable to work | get second line involved | please escalate my case | I want the service desk manager on this today"
  vpn:
    aliases: "remote access help | tunnel_setup"
    description: "how to reach the company network from outside"
    messages: "how do i get on the intranet from home | what gateway address goes into anyconnect | steps for setting up the vpn | working at my sister's next week, what do i install to reach internal sites | where do I download GlobalProtect"
  vpn_down:
    aliases: "remote_access_error | tunnel drops"
    description: "a report that the remote connection is failing"
    messages: "anyconnect kicks me off every ten minutes | vpn stuck on connecting | it says gateway unreachable and i'm at home | GlobalProtect was fine yesterday and now just spins | keep losing the intranet from my flat"
  locked_out:
    aliases: "unlock_account | too many tries"
    description: "the user's login is barred after failed attempts"
    messages: "typed it wrong three times and now windows won't let me try | had caps on and it's barred me | account locked again | screen says too many attempts contact your administrator | i know my password but it has stopped accepting tries"
  pw_rules:
    aliases: "password policy | complexity_requirements"
    description: "asking what a valid password must look like"
    messages: "does it need a symbol | how many characters minimum | can i reuse the one from last year | what are the password rules here | are spaces allowed in a passphrase"
  install_software:
    aliases: "app request | need_program"
    description: "Have an application put on the user's computer"
    messages: "i need visio on my machine | could you push python to my laptop | install acrobat for me | starting on drawings next week and I don't have AutoCAD | give me 7zip please"
  approved_apps:
    aliases: "allowlist | software_policy"
    description: "which programs the company permits"
    messages: "are we allowed to use dropbox | is grammarly banned here | list of approved tools | would I get in trouble for running Firefox | which browsers does the company permit"

campus_computing_help:
  eduroam:
    aliases: "join wifi | wireless_setup"
    description: "getting a device onto the university wireless network"
    messages: "how do i get my laptop online in the library | which certificate do i accept for eduroam | just moved into halls and need internet on my tablet | what do I pick for EAP method | steps to connect a chromebook"
  guest_wifi:
    aliases: "visitor internet | sponsor_access"
    description: "network access for someone who is not a member of the university"
    messages: "my mum is visiting and wants to get online | we have an outside speaker who needs internet | wifi code for a guest | thirty conference delegates arrive friday, how do they connect | can a friend who doesn't study here use the network"
  lab_hours:
    aliases: "when open | cluster_times"
    description: "asking when the computer rooms can be used"
    messages: "is the mac suite open on sunday | what time do they lock the pc room | lab hours over easter | can I still get into the engineering cluster at midnight | how early can i get in tomorrow"
  free_pcs:
    aliases: "seat availability | empty_workstations"
    description: "where there are unoccupied computers right now"
    messages: "is the second floor cluster packed | anywhere with a spare machine at the moment | how many pcs are free in the library | need to sit down at a desktop now, where should i go | are all the macs taken"
  borrow_laptop:
    aliases: "loaner | device_checkout"
    description: "the student wants temporary use of a university computer"
    messages: "mine died and my essay is due, can you lend me one | i'd like a macbook for the week | borrow a laptop | got anything I could take home while my own is being fixed | sign me out a chromebook"
  due_back:
    aliases: "return date | loan_deadline"
    description: "when borrowed equipment has to be returned"
    messages: "how long have i got left with this macbook | is it friday i have to hand it in | when's the laptop due | am I already late with the tablet | what date did you put on my loan"
  extend_loan:
    aliases: "renew | keep_longer"
    description: "Keep borrowed equipment past its return date"
    messages: "can i hang on to it until exams finish | need the macbook one more week | extend my loan | push my return to the 20th | my own still isn't repaired so I can't give this up yet"
  print_credit:
    aliases: "pages left | printing_allowance"
    description: "how much printing allowance remains"
    messages: "have i got enough for a 60 page thesis | how many sheets can i still do | check my print credit | what's remaining on papercut | am I out of free copies"
  print_history:
    aliases: "past jobs | pages_used"
    description: "a record of what the student has already printed"
    messages: "what did all my allowance go on | list the jobs i sent last week | how many colour sheets have I run off this term | show what i printed in march | did that poster get charged twice on tuesday"
  after_graduation:
    aliases: "account expiry | leavers"
    description: "asking what happens to IT services once studies end"
    messages: "do i keep my uni email when i leave | finishing in june, how long till my files vanish | will office still work after graduation | do alumni get a login | when does my student account get shut off"

ward_systems_support:
  request_access:
    aliases: "need permissions | grant_role"
    description: "the clinician wants rights to a system for themselves"
    messages: "i've rotated to cardiology and need their patient lists | add me to the radiology viewer | requesting access to theatres module | I'm a prescriber now so please switch that on for me | give me rights to order bloods"
  my_access:
    aliases: "current permissions | what_can_i_see"
    description: "Show which rights the user already holds"
    messages: "which systems am i set up for | what role is on my profile | list my access | am I down as a nurse or a student | do i already have the pathology portal"
  new_starter:
    aliases: "onboard_colleague | staff account"
    description: "arranging logins for somebody else who is joining"
    messages: "we have a locum coming tonight who needs a login | set up dr okafor, she joins monday | new starter on ward 9 | three agency nurses arriving with no usernames | my trainee isn't on the system at all yet"
  leaver:
    aliases: "offboard | revoke_colleague"
    description: "shut off the accounts of a departing colleague"
    messages: "tom's last shift was friday, disable him | our registrar has moved to another trust | process a leaver | take Priya off everything, she's retired | the locum has finished and shouldn't be able to sign in"
  planned_downtime:
    aliases: "maintenance window | next_upgrade"
    description: "asking when systems are scheduled to be unavailable"
    messages: "what night is the epic upgrade | will charting be off this weekend | any downtime planned | how long is sunday's maintenance meant to last | is anything being taken offline during my nights next week"
  report_outage:
    aliases: "system down | major_incident"
    description: "a report that a clinical system has stopped for everyone"
    messages: "nobody in ED can open a chart | every screen on the unit has frozen | we have an outage in pharmacy | scans won't load for any of us | whole ward just got thrown out of prescribing"
  paper_fallback:
    aliases: "downtime procedure | continuity_plan"
    description: "advice on how to keep working while systems are off"
    messages: "how do we record meds while it's offline | where are the paper forms kept | what's the drill for ordering bloods with no computers | do we handwrite wristbands until it comes back | how should I admit someone during the blackout"
  badge_tap:
    aliases: "smartcard problem | reader_fault"
    description: "the ID card does not sign the user in"
    messages: "reader flashes red when i hold my card to it | badge not working | I touch my ID to the pad and nothing happens | smartcard not recognised on any terminal | it beeps at my lanyard but stays on the lock screen"
  dictation:
    aliases: "speech to text | dragon_help"
    description: "help with voice entry of clinical notes"
    messages: "dragon keeps mangling drug names | how do i speak my clinic letters instead of typing | dictation mic is dead | teach it my accent | I talk and no words appear in the note"

pipeline_crm_support:
  import_contacts:
    aliases: "csv upload | bring_data_in"
    description: "Load people from a file or another tool"
    messages: "i have 900 names in a spreadsheet to get in here | moving over from hubspot, how do i bring everyone | import my contacts | load the trade show attendee list | pull in my outlook address book"
  export:
    aliases: "download_records | data out"
    description: "the user wants a copy of their records as a file"
    messages: "give me all customers as a csv | i need this list in excel | export last quarter's deals | dump everything so our analyst can work on it offline | save these rows to my computer"
  dedupe:
    aliases: "merge_records | duplicates"
    description: "combine entries that describe the same customer"
    messages: "acme is in here three times | jon smith and jonathan smith are the same guy | run a dedupe | fold these two companies into one | everything got doubled after the upload"
  deal_stage:
    aliases: "where is the deal | opportunity_status"
    description: "asking how far a sale has progressed"
    messages: "where are we with northwind | has globex reached negotiation yet | what stage is the hartley renewal in | is the dental group still just a prospect | did Initech sign"
  move_deal:
    aliases: "update_stage | advance opportunity"
    description: "change the stage a sale is in"
    messages: "mark northwind as won | they went with a competitor so set it to lost | move globex to proposal | put Hartley back in discovery | contract's gone out, bump it along a column"
  owner:
    aliases: "whose account | assigned_rep"
    description: "which salesperson is responsible for a customer"
    messages: "who looks after acme | is northwind mine or dana's | owner of this lead | which rep has the council | anyone already working on Baxter Tiles"
  reassign:
    aliases: "change_owner | hand over"
    description: "Give a customer to a different salesperson"
    messages: "pass acme to dana | all of raj's leads should go to me now | reassign this one | put Leo in charge of the northern accounts | take me off globex and give it to whoever covers retail"
  my_numbers:
    aliases: "own quota | personal_performance"
    description: "the user's own sales results"
    messages: "how much have i closed this month | am i on track for target | show my numbers | what's my win rate | how far off quota am I"
  team_numbers:
    aliases: "leaderboard | rep_performance"
    description: "sales results of other reps or the whole group"
    messages: "who's selling the most this quarter | how is dana doing against target | team totals please | rank the reps by revenue | what did the west region bring in"
  custom_field:
    aliases: "add property | new_column"
    description: "create an extra attribute on records"
    messages: "i need somewhere to store each client's fleet size | add a dropdown for industry | make a custom field | there's no box for VAT number | can we have a checkbox for attended webinar"

workspace_subscription_admin:
  seats:
    aliases: "licences left | seat_count"
    description: "how many paid places remain unassigned"
    messages: "do we have room for two more people | how many licences are spare | seats available | are we at our user cap | is there an unused slot I could give the intern"
  add_seats:
    aliases: "buy licences | increase_users"
    description: "Purchase more user places"
    messages: "take us from 20 to 25 users | we hired four people and need to pay for them | add three seats | buy another licence | make room for the new design team, six of them"
  my_plan:
    aliases: "current tier | which_subscription"
    description: "the user asks which subscription they have"
    messages: "are we on pro or business | what tier is this workspace | show my plan | remind me what we signed up for | is ours the annual or the monthly one"
  compare_plans:
    aliases: "tier differences | feature_matrix"
    description: "what separates one subscription level from another"
    messages: "what does business get you that pro doesn't | is sso only in enterprise | compare the plans | starter versus team | which tier has audit logs"
  downgrade:
    aliases: "cheaper_tier | step down"
    description: "move to a lower subscription level"
    messages: "drop us to starter | we don't use the fancy stuff, put us on basic | downgrade at the end of the month | switch from enterprise back to team | I want to stay but on the smaller package"
  cancel_sub:
    aliases: "churn | end subscription"
    description: "the customer wants to stop the service entirely"
    messages: "we're moving to another tool so end it | don't renew us | cancel everything | company is winding up, shut our workspace | i'm done with this product"
  refund_policy:
    aliases: "money back terms | proration_rules"
    description: "a general question about when money is returned"
    messages: "if we left mid year would we get the rest back | is there a 30 day guarantee | what's the refund policy | do you prorate unused months | hypothetically are annual payments returnable"
  get_refund:
    aliases: "money back | reimburse_me"
    description: "Return a payment that has been taken"
    messages: "it renewed by accident and i want that 480 back | please reverse yesterday's charge | refund us for march | we paid for ten users who never logged in, return it | you owe me for the month after we quit"
  trial_left:
    aliases: "days remaining | trial_end"
    description: "asking when the free period runs out"
    messages: "how long till we have to pay | when does the free bit stop | days left on the trial | does our evaluation run through friday | are we near the end of the 14 days"
  extend_trial:
    aliases: "more time | longer_evaluation"
    description: "ask for extra free days"
    messages: "could we have another week before paying | my boss hasn't had a chance to look yet, give us longer | extend the trial | we need a fortnight more to evaluate | keep it free until the board meets on the 9th"

newsletter_platform_help:
  send_campaign:
    aliases: "blast now | launch_email"
    description: "Deliver a mailing to the audience right away"
    messages: "it's ready, fire it off to everyone | push the spring sale out now | send the campaign | go live with issue 42 | mail all subscribers immediately"
  send_test:
    aliases: "preview email | proof_copy"
    description: "deliver a trial copy to the author or a colleague only"
    messages: "let me see it in my own inbox first | shoot a proof to maria | send a test | just to me, not the list | I want a dummy copy to check in Outlook"
  best_time:
    aliases: "when to send | timing_advice"
    description: "advice on which day or hour to mail"
    messages: "do mornings work better than evenings | is friday a bad day for a newsletter | best time for my audience | when are people most likely to read it | should I wait until after the weekend"
  opens:
    aliases: "read rate | campaign_views"
    description: "how many recipients looked at a mailing"
    messages: "did anybody read tuesday's issue | what percent viewed it | opens on the last one | how many people actually looked at the sale email | was it seen by more folks than last month"
  bounces:
    aliases: "undelivered | failed_addresses"
    description: "which messages could not be delivered"
    messages: "which addresses were dead | how many came back as mailbox full | show hard bounces | list everyone it never reached | 200 got rejected, who were they"
  unsubs:
    aliases: "opt outs | who_left"
    description: "see who has left the mailing list"
    messages: "how many people did we lose after that email | who opted out this week | unsubs for june | did the price announcement make readers quit | show the reasons people gave for leaving"
  remove_subscriber:
    aliases: "delete recipient | take_off_list"
    description: "the sender wants a person taken off the list"
    messages: "bob phoned and doesn't want these anymore | take my old address off the list | remove this subscriber | stop mailing anyone at that law firm | drop Mrs Adeyemi from the audience"
  going_to_spam:
    aliases: "junk folder | deliverability_problem"
    description: "a complaint that mailings are being filtered"
    messages: "customers keep finding us in junk | gmail slaps a warning on our emails | everything goes to spam | outlook is quarantining the newsletter | we used to hit the inbox and now we get filtered"
  dkim:
    aliases: "authenticate_domain | dns records"
    description: "setting up proof that the sender owns their domain"
    messages: "which txt records do i add at godaddy | how do i verify our domain | where's my dkim key | need the SPF line | what cname do you want me to create"

online_survey_builder:
  add_question:
    aliases: "new item | insert_field"
    description: "Put another question into a form"
    messages: "i also want to ask their age | stick a 1 to 10 scale at the end | add a multiple choice question | needs a box for comments | include one about how they heard of us"
  skip_logic:
    aliases: "branching | conditional_flow"
    description: "show different questions depending on earlier answers"
    messages: "if they say no jump to the end | only parents should see page three | set up skip logic | hide the dog part from people without pets | route managers to a different section"
  make_required:
    aliases: "mandatory | force_answer"
    description: "stop respondents from leaving something blank"
    messages: "don't let them submit without an email | people keep leaving number 4 empty, stop that | make it required | put the red asterisk on surname | consent box has to be compulsory"
  how_many:
    aliases: "response count | submissions_total"
    description: "the number of people who have replied so far"
    messages: "have we hit 100 replies yet | total submissions so far | how many filled it in | what's the turnout | give me a count of completes since monday"
  results:
    aliases: "view_answers | summary charts"
    description: "what respondents actually said"
    messages: "which logo did people prefer | show the results | what was the average score on question 2 | let me read the comments | were they mostly happy or not"
  response_cap:
    aliases: "plan limit | max_submissions"
    description: "asking the most replies the account may collect"
    messages: "is there a ceiling on replies for free accounts | would it cope with 5000 entries on my tier | what's the response cap | at what point do you stop recording them | maximum submissions per month"
  close_survey:
    aliases: "stop collecting | end_form"
    description: "Stop accepting replies"
    messages: "we've got enough, shut it | no more entries after today | close the survey | turn the link off | deadline has passed so take the form down"
  reopen:
    aliases: "resume_collecting | unlock form"
    description: "accept replies again on a form that was ended"
    messages: "a few people missed it, let them in | turn the link back on | reopen the alumni poll | I ended it too soon | start taking entries again"
  is_it_anonymous:
    aliases: "respondent privacy | identity_tracked"
    description: "asking whether replies can be traced to people"
    messages: "can i tell who wrote what | do you record ip addresses | is this form anonymous | staff want to know if their names are attached | would the boss be able to trace an answer"
  embed:
    aliases: "put on website | iframe_code"
    description: "place the form inside a web page"
    messages: "i want it to appear on our homepage | where's the html snippet | embed in wordpress | can it sit inside my blog post | give me the iframe"

git_hosting_assistant:
  open_pr:
    aliases: "create merge request | propose_changes"
    description: "Put a branch up for review"
    messages: "my branch is ready for people to look at | propose fix-login against main | open a pr | put these commits up for review | start a draft from feature/search"
  pr_status:
    aliases: "is it approved | review_state"
    description: "the user asks how their own proposed change is doing"
    messages: "has anyone approved 482 | what's holding up my change | status of my pr | did Lena sign off on the refactor I sent | am i still waiting on reviewers"
  to_review:
    aliases: "review queue | awaiting_me"
    description: "other people's changes waiting for the user's approval"
    messages: "who's waiting on me | anything i need to approve today | what do i have to review | show teammates' patches assigned to me | am I blocking anybody"
  merge:
    aliases: "land it | ship_branch"
    description: "bring an approved change into the main line"
    messages: "squash 482 into main | it's green, land it | merge my branch | two approvals in so go ahead and pull it into develop | fast forward master to this"
  conflicts:
    aliases: "cannot merge | clashing_edits"
    description: "two sets of changes collide"
    messages: "my file is full of angle brackets and HEAD markers | sam and i both edited the same lines | how do i resolve conflicts | rebase stopped halfway saying both modified | do I keep ours or theirs"
  revert:
    aliases: "undo_commit | back out"
    description: "Undo a change that has already gone in"
    messages: "back out a3f9c | that last commit should never have gone in | revert 482 | undo what I pushed this morning | take yesterday's refactor out of main"
  blame:
    aliases: "who wrote this | line_author"
    description: "find who last changed a piece of code"
    messages: "who touched line 80 | which commit brought in this regex | blame utils.py | whose idea was this hardcoded timeout | last person to edit the parser"
  fork:
    aliases: "own copy | copy_repo"
    description: "make a personal server-side copy of someone's project"
    messages: "i want my own version of their library under my account | fork it | copy this project into our org so we can patch it | can't write to upstream so make me one I can | spin off a personal duplicate of the repo"
  who_can_push:
    aliases: "collaborators | list_permissions"
    description: "asking which people have rights on a repository"
    messages: "does the contractor still have write access | list the maintainers | who can push here | is Omar an admin on this repo | show everyone with commit rights"
  add_collaborator:
    aliases: "invite dev | grant_write"
    description: "give someone rights on a repository"
    messages: "let omar commit to this | invite the qa team as read only | add a collaborator | make Lena a maintainer | our intern needs to get into the backend repo"

ci_deploy_chatops:
  build:
    aliases: "pipeline_status | is it green"
    description: "tell the user whether a run has passed"
    messages: "is main green | did the tests pass on my commit | how's the build | has run 1182 finished | nightly ok?"
  why_failed:
    aliases: "failure logs | explain_error"
    description: "the cause of a broken run"
    messages: "what made it go red | show me the stack trace from 1182 | why did lint fail | which test blew up | exit code 137, what happened there"
  rerun:
    aliases: "retry_job | kick it again"
    description: "Start a finished job over"
    messages: "probably flaky, try again | kick 1182 off once more | rerun the integration tests | give it another go without the cache | that was a network blip so restart it"
  abort:
    aliases: "cancel_run | stop job"
    description: "halt a job that is in progress"
    messages: "stop it i pushed the wrong thing | kill 1190 | abort the pipeline | it's been hanging an hour just end it | cancel everything running on my branch"
  deploy:
    aliases: "ship | release_version"
    description: "the user wants a version put on an environment"
    messages: "ship 2.4 to production | put my branch on staging | deploy the api | promote the release candidate | get this out to customers"
  whats_live:
    aliases: "current version | deployed_sha"
    description: "asking which version an environment is running"
    messages: "which commit is on prod | is staging running 2.4 or 2.3 | what's live right now | do customers have my fix yet | version in the eu cluster"
  rollback:
    aliases: "previous_release | undo deploy"
    description: "Return an environment to an earlier version"
    messages: "prod is on fire go back to 2.3 | restore the last good release | rollback now | put yesterday's version on again | that rollout broke checkout, undo it"
  freeze:
    aliases: "release policy | allowed_windows"
    description: "when releasing is and is not permitted"
    messages: "are we allowed to ship on fridays | when does the december freeze start | is there a ban on releases this week | do hotfixes count during the lockdown | what hours can prod be touched"
  minutes_left:
    aliases: "remaining quota | ci_allowance"
    description: "how much runner time is still available"
    messages: "will our quota last the month | how much runner time remains | minutes left | are we about to run out of credits | got enough allowance for a full matrix"
  minutes_used:
    aliases: "consumption | usage_report"
    description: "how much runner time has been spent and on what"
    messages: "which repo burned the most credits | how much did the mac runners eat in may | minutes used this week | break down our compute by workflow | what have we consumed so far"

managed_postgres_console:
  backups:
    aliases: "list_snapshots | recovery points"
    description: "show the saved copies that exist"
    messages: "when was the last snapshot taken | did last night's dump succeed | list backups | what recovery points do we have for orders | is there a copy from before tuesday"
  backup_now:
    aliases: "take snapshot | manual_dump"
    description: "Save a copy of the database immediately"
    messages: "snapshot it before i run this migration | take a dump of prod | backup now please | about to do something risky, save the current state | grab a fresh copy of analytics"
  restore:
    aliases: "point in time recovery | load_snapshot"
    description: "bring data back from an earlier copy"
    messages: "i dropped the users table help | rewind to 9:40 this morning | restore from sunday | ran an update with no where clause and need the old rows | load last night's snapshot into staging"
  retention:
    aliases: "how long kept | backup_policy"
    description: "asking how long saved copies are held"
    messages: "how many days do you keep snapshots | do old dumps get purged | what's the retention period | would a copy still exist six months on | are they kept if I delete the instance"
  conn_string:
    aliases: "how to connect | database_url"
    description: "the details an application needs to reach the database"
    messages: "what host and port do i use | give me the jdbc url | connection string for staging | what goes in my django settings | psql command to get in"
  too_many_connections:
    aliases: "pool exhausted | max_clients_error"
    description: "clients are refused because all slots are in use"
    messages: "FATAL sorry too many clients already | pool is exhausted and the app gets turned away | we're maxed out on connections | hundreds of idle sessions hogging every slot | remaining slots are reserved for superuser, it says"
  slow_queries:
    aliases: "performance | long_running_sql"
    description: "find statements that take too long"
    messages: "this select takes forty seconds | which statements hog the cpu | show slow queries | the join on invoices is crawling | top ten by execution time"
  resize:
    aliases: "scale_instance | bigger box"
    description: "the user wants more or less hardware"
    messages: "take us up to 16 gigs of ram | double the cores | resize the primary | staging is overpowered, shrink it | add 200GB of disk"
  how_much:
    aliases: "instance pricing | cost_estimate"
    description: "what a configuration would cost"
    messages: "what would 8 cores run us a month | price of a read replica | how much is extra disk | is multi zone double the money | hourly rate for the smallest box"

oncall_monitoring_bot:
  ack:
    aliases: "acknowledge | on_it"
    description: "the engineer takes responsibility for an alert"
    messages: "i'm on it | seen it, looking now | ack 5531 | mine, don't wake anyone else | got the page and I'm investigating"
  resolve:
    aliases: "all clear | close_incident"
    description: "Mark an incident as over"
    messages: "fixed, error rate is back to normal | we're all clear | resolve 5531 | patch went out and it's healthy so close it | that one's finished"
  silence:
    aliases: "mute_alert | suppress"
    description: "temporarily stop a check from notifying"
    messages: "shut the disk warning up for two hours | we're patching db2 so don't page for it | silence that check | mute staging until morning | no noise from kafka during the migration please"
  firing:
    aliases: "active alerts | open_incidents"
    description: "what is going wrong at the moment"
    messages: "anything broken right now | what's red | show what's firing | are there unhandled criticals | current incidents please"
  past_incidents:
    aliases: "history | previous_outages"
    description: "look up trouble that happened earlier"
    messages: "what went wrong last weekend | has checkout fallen over like this before | incidents in october | find the postmortem for the dns thing | how often did redis page us last quarter"
  whos_on:
    aliases: "current responder | duty_engineer"
    description: "asking which colleague is covering now"
    messages: "who has the pager for payments | which dba is covering tonight | whos on for platform | name of the current secondary | is it Ines or Karl holding the fort"
  my_rotation:
    aliases: "when am i on | own_shifts"
    description: "when the user's own turn on duty falls"
    messages: "when do i next have the pager | am i primary this weekend | show my rotation | what time do I hand over | is new year's eve one of mine"
  override:
    aliases: "swap_duty | get cover"
    description: "have someone else take a turn on duty"
    messages: "give my thursday night to karl | ines is taking the pager from 6 to 9 | create an override | swap my week with Dev's | put me in for Sam tomorrow"
  set_threshold:
    aliases: "tune alert | change_trigger"
    description: "Change the level at which a check goes off"
    messages: "only page when cpu is over 95 | 200ms is too twitchy make it 500 | raise the threshold on queue depth | warn at 80 percent disk instead of 70 | it should take three misses before it triggers"
  uptime:
    aliases: "availability | sla_figure"
    description: "the share of time a service has been working"
    messages: "did we hit three nines in june | availability for the api this year | uptime last 30 days | are we meeting the SLA | what percent of the quarter was search healthy"

personal_cloud_drive:
  space_left:
    aliases: "free storage | remaining_quota"
    description: "how much room is still available"
    messages: "will a 12 gig video fit | am i nearly full | how much space is left | gigabytes remaining | how close to my limit am I"
  space_hogs:
    aliases: "usage breakdown | largest_files"
    description: "what is occupying the storage"
    messages: "what's eating all my gigs | biggest files first | what takes up the most space | is it photos or mail filling this thing | how much do my videos account for"
  buy_storage:
    aliases: "upgrade | more_room"
    description: "Pay for a larger allowance"
    messages: "put me on the 2tb one | i'll pay for more room | buy extra storage | 15 gigs isn't enough anymore, upgrade me | go up to the next size"
  share:
    aliases: "send_link | give access"
    description: "the user wants to let someone into a file or folder"
    messages: "let my brother see the wedding album | make a link for the lease pdf | share this with nadia | my accountant needs to get into the tax folder | give Jo edit rights"
  unshare:
    aliases: "revoke_link | make private"
    description: "take away someone's access to an item"
    messages: "my ex can still see these, stop that | kill the public link | unshare the budget | kick Jo out of the project folder | make it so only i can open it again"
  who_has_access:
    aliases: "viewers | sharing_details"
    description: "asking which people can open the user's item"
    messages: "can anyone else see this folder | is the lease public | who has access to my scans | did I ever give dad rights to this | list the people on the wedding album"
  shared_with_me:
    aliases: "incoming files | from_others"
    description: "items that other people have given the user"
    messages: "where's the folder nadia sent | show stuff other people gave me | anything new shared with me | my teacher said she'd let me into her slides, find them | list documents I can see but don't own"
  undelete:
    aliases: "recover_file | from trash"
    description: "Bring back something that was removed"
    messages: "i binned my thesis by mistake | get the photos i erased yesterday back | undelete that | pull the invoices out of the trash | toddler wiped a whole folder, please rescue it"
  old_version:
    aliases: "file history | earlier_draft"
    description: "go back to how an existing file was before edits"
    messages: "i saved over my cv | need this spreadsheet as it was on monday | show older versions | someone rewrote chapter 2 and I want the earlier draft | roll the doc back an hour"
  not_syncing:
    aliases: "sync_stuck | upload stalled"
    description: "changes are not reaching other devices"
    messages: "edits on my laptop never show on the tablet | blue arrows have been spinning all day | it's not syncing | stuck on 3 files remaining | the website has newer stuff than my desktop folder"

object_storage_support:
  create_bucket:
    aliases: "new container | mb"
    description: "Set up a fresh place to hold objects"
    messages: "i need somewhere new to put build artifacts | make one called media-prod in frankfurt | create a bucket | spin up an empty container for logs | provision a store for the mobile team"
  buckets:
    aliases: "ls | list_containers"
    description: "show the containers the account has"
    messages: "what containers do we have | list my buckets | is there already one named media-prod | show every store under this project | run ls at the top level"
  lifecycle:
    aliases: "auto_expire | ageing rules"
    description: "have objects archived or removed automatically with age"
    messages: "delete logs once they're 90 days old | anything untouched for a year should go cold | add a lifecycle rule | purge temp uploads weekly by itself | age the recordings into archive after a month"
  thaw:
    aliases: "retrieve_archive | unfreeze"
    description: "the user wants archived objects made readable"
    messages: "pull the 2019 footage out of cold | auditors need the archived ledgers, get them back | thaw this prefix | start an expedited retrieval | make the deep archive scans downloadable again"
  thaw_status:
    aliases: "retrieval progress | ready_yet"
    description: "progress of an archive retrieval already requested"
    messages: "is the 2019 footage ready yet | how far along is the retrieval i started | thaw status | asked for those ledgers six hours ago, are they out of cold | has job r-881 completed"
  egress_price:
    aliases: "download cost | bandwidth_rates"
    description: "asking the rate charged for data going out"
    messages: "what do you charge per gig downloaded | would pulling 5tb out be expensive | egress pricing | is traffic to a cdn free | rate for moving data between regions"
  egress_used:
    aliases: "traffic so far | bandwidth_report"
    description: "the amount of data that has already gone out"
    messages: "how many terabytes did we serve in april | outbound traffic so far this month | egress used by media-prod | what volume got downloaded yesterday | graph our transfer for the week"
  access_denied:
    aliases: "403 | permission_error"
    description: "requests are being refused"
    messages: "every put comes back 403 | my script says forbidden | access denied on our own files | signature does not match since this morning | I can list but it refuses when I read"
  rotate_key:
    aliases: "new credentials | regenerate_secret"
    description: "Replace the account's API credentials"
    messages: "i committed our secret by accident, issue a new one | these credentials are a year old so swap them | rotate the key | regenerate the uploader's token | a dev left and we need fresh ones"
  residency:
    aliases: "where is my data | region_info"
    description: "where the data is physically held"
    messages: "do our files ever leave the eu | which country are the disks in | data residency details | legal wants to know if anything sits on US soil | where are the replicas located"
