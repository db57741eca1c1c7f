"""The Streamlit app. It draws what `sqlsketch` works out."""
