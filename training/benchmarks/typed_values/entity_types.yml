# Model-labelled, from each entity's name and example values: the `type` that a bot's author would
# give it. Identifiers such as flight numbers have none, nor have parts of a date, such as a month.
atis:
  date: arrive_date.day_name arrive_date.today_relative day_name depart_date.day_name
    depart_date.today_relative return_date.day_name return_date.today_relative today_relative
  time-of-day: arrive_time.end_time arrive_time.period_of_day arrive_time.start_time
    arrive_time.time depart_time.end_time depart_time.period_of_day depart_time.start_time
    depart_time.time period_of_day return_time.period_of_day
  ordinal: arrive_date.day_number day_number depart_date.day_number return_date.day_number
  amount-of-money: fare_amount
luis-skills:
  date: Date FromDate ToDate
  time-of-day: FromTime Time ToTime
  duration: Duration MoveEarlierTimeSpan MoveLaterTimeSpan
snips:
  time: timeRange
  number: best_rating party_size_number rating_value
star:
  date: Date DateOfBirth Day EndDate StartDate
  time-of-day: ArrivalTime DepartureTime EndTimeHour StartTimeHour Time
  number: AverageRating MinutesTillPickup NumRooms NumberGuests PartySize QuestionNum RoomNumber
  amount-of-money: Price
taskmaster:
  date: date date.appt date.depart_intermediate date.depart_origin date.match date.return day.match
  time-of-day: from.time time.appt time.match time_of_day to.time
  number: num.pax
  amount-of-money: fare total_fare
topv2:
  time: DATE_TIME
  number: AMOUNT
sgd:
  date: appointment_date check_in_date date departure_date return_date
  time-of-day: appointment_time new_alarm_time time
  number: stay_length
  amount-of-money: transfer_amount
